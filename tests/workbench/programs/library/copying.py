# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import collections
import copy
import sys


class Old:
    def __init__(self):
        self.items = [[1], (2, [3]), {4: [5]}]
        self.method = self.__init__


class Slotted(object):
    __slots__ = ("a", "b")


class Stateful(list):
    def __getstate__(self):
        return {"kept": 1}


class Custom(object):
    def __deepcopy__(self, memo):
        return "deep"

    def __copy__(self):
        return "shallow"


old = Old()
new = copy.deepcopy(old)
print(new.items, new.items[1] is old.items[1], new.method.__self__ is new)
slotted = Slotted()
slotted.a = [1]
print(copy.copy(slotted).a is slotted.a, copy.deepcopy(slotted).a is slotted.a)
stateful = copy.deepcopy(Stateful([1, 2]))
print(stateful, vars(stateful), copy.copy(Custom()), copy.deepcopy([Custom()]))
Point = collections.namedtuple("Point", "x y")
for value in ([0] * 5, (1, 2), {1, 2}, collections.deque([[1]], 3), Point([], 2), bytearray(2)):
    for twin in (copy.copy(value), copy.deepcopy(value)):
        print(twin, twin is value, sys.getsizeof(twin))
print(copy.deepcopy(collections.defaultdict(list, {1: [2]}))[5])
