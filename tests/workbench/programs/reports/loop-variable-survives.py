# python: 2.7 3.7 3.9 3.14
class Item(object):
    def __init__(self, n):
        self.n = n

    def __del__(self):
        print("del %s" % self.n)


items = [Item(i) for i in range(3)]
for item in items:
    del item
print("after loop")
numbers = [x.n for x in items]
del items[:]
print("after clearing")
for name in dir():
    if not name.startswith("_") and name != "Item":
        del globals()[name]
print("end")
