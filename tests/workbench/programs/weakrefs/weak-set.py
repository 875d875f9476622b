# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import weakref


class Item(object):
    def __init__(self, number):
        self.number = number

    def __hash__(self):
        return self.number


def show(members):
    print(sorted(member.number for member in members), len(members), len(members.data))


items = list(map(Item, range(6)))
low, high = weakref.WeakSet(items[:4]), weakref.WeakSet(items[2:])
for result in (low | high, low & high, low - high, low ^ high, low.copy(), low.union(items)):
    show(result)
del result
print(low <= high, low < weakref.WeakSet(items), low >= items[:2], low > low, low == low.copy())
print(low != high, low.isdisjoint(high), items[0] in low, 1 in low, items[5] in low)
print(weakref.getweakrefcount(items[2]), weakref.getweakrefcount(low))
low.discard(items[5])
low.remove(items[0])
try:
    low.remove(items[0])
except KeyError as error:
    print(type(error.args[0]) is weakref.ref)
low |= items[4:]
low -= items[5:]
low &= items[2:]
low ^= items[:3]
show(low)
for member in high:
    del items[:]
    print(member.number, len(high), len(high.data))
del member
show(high)
try:
    high.pop()
except KeyError as error:
    print(error)
print(sorted(vars(high)))
