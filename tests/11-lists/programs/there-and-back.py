# python: 2.7 3.7 3.9 3.14
import sys

def capacity(items):
    return (sys.getsizeof(items) - sys.getsizeof([])) // 8

items = [None] * 16
items.append(None)
items.pop()
before = capacity(items)
print("%d items in %d slots" % (len(items), before))

while capacity(items) == before:
    items.pop()
print("%d items in %d slots" % (len(items), capacity(items)))
