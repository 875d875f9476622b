# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import sys
import weakref


class Key(object):
    def __init__(self, number):
        self.number = number

    def __eq__(self, other):
        return self.number == other.number

    def __hash__(self):
        return self.number


class Slotted(object):
    __slots__ = ("a",)


def attempt(action):
    try:
        print(action())
    except (TypeError, AttributeError) as error:
        print(type(error).__name__, error)


def function():
    pass


one, same, two = Key(1), Key(1), Key(2)
a, b, c = weakref.ref(one), weakref.ref(same), weakref.ref(two, id)
print(a == b, a != b, a == c, a == one.number, hash(a))
print(a, weakref.ref(function), weakref.ref(Key), type(a), weakref.ReferenceType is weakref.ref)
print(sys.getsizeof(a), callable(a), bool(a))
attempt(lambda: c.__callback__)
del one, two
print(a, a == b, a == a, a != b, hash(a))
attempt(lambda: hash(c))
attempt(lambda: c.__callback__)
for value in (1, "a", (), [], {}, None, object(), Slotted(), 1.5):
    attempt(lambda: weakref.ref(value))
for value in (set(), frozenset([1]), int, same.__hash__, (x for x in ())):
    print(weakref.ref(value)() is value)
attempt(lambda: weakref.ref())
attempt(lambda: weakref.ref(same, None, None))
attempt(lambda: b(1))
