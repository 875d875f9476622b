# python: 2.7 3.7 3.9 3.14
def same(first, second):
    print(first is second)

items = [1, 2]
same(tuple([]), tuple(""))
same([], [])
same(tuple(items), tuple(items))
