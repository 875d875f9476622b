# python: 2.7 3.7 3.9 3.14
class Last(object):
    def __del__(self):
        print("the far end is reached")

chain = Last()
for _ in range(10000):
    chain = [chain]
del chain
print("done")
