# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import sys
import weakref


class Plain(object):
    pass


class Counting(weakref.WeakValueDictionary):
    def __init__(self):
        weakref.WeakValueDictionary.__init__(self)
        self.reads = 0

    def __getitem__(self, key):
        self.reads += 1
        return weakref.WeakValueDictionary.__getitem__(self, key)


class Announcing(weakref.WeakSet):
    def add(self, member):
        print("adding")
        super(Announcing, self).add(member)


class Mortal(weakref.ref):
    def __del__(self):
        print("the reference dies")


thing = Plain()
cache = Counting()
cache[1] = thing
print(cache[1] is thing, cache.reads, type(cache.copy()).__name__)
print(Mortal(thing) == weakref.ref(thing))

members = Announcing([thing])
walk = iter(members)
next(walk)
print(walk, sys.getrefcount(thing), sys.getrefcount(members))
del walk
print(sys.getrefcount(thing), sys.getrefcount(members))
