# python: 2.7 3.7 3.9 3.14
import sys

def capacity(items):
    return (sys.getsizeof(items) - sys.getsizeof([])) // 8

items = [None] * 100
while items:
    before = capacity(items)
    items.pop()
    if capacity(items) != before:
        print("%d left: %d slots become %d" % (len(items), before, capacity(items)))
