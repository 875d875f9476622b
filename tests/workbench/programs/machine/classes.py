# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc
import sys


class Base(object):
    "A base."
    made = 0

    def __new__(cls, *args):
        Base.made += 1
        return super(Base, cls).__new__(cls)

    def __init__(self, size):
        self.size = size

    def names(self):
        return ["Base"]

    @property
    def double(self):
        return self.size * 2

    @double.setter
    def double(self, value):
        self.size = value // 2

    @classmethod
    def unit(cls):
        return cls(1)

    @staticmethod
    def kind():
        return "static"


class Left(Base):
    def names(self):
        return ["Left"] + super(Left, self).names()


class Right(Base):
    def names(self):
        return ["Right"] + super(Right, self).names()


class Both(Left, Right):
    def __len__(self):
        return self.size

    def __getitem__(self, index):
        if index >= self.size:
            raise IndexError(index)
        return index * index

    def __add__(self, other):
        return Both(self.size + other)

    __radd__ = __add__

    def __eq__(self, other):
        return isinstance(other, Both) and self.size == other.size

    def __lt__(self, other):
        return self.size < other.size

    def __call__(self, extra=0):
        return self.size + extra

    def __repr__(self):
        return "Both(%d)" % self.size

    def __getattr__(self, name):
        if name.startswith("is_"):
            return name[3:]
        raise AttributeError(name)


both = Both(3)
both.double = 8
print(both.names(), both.double, Both.unit(), both.kind(), Base.made, Base.__doc__)
print([cls.__name__ for cls in Both.__mro__], Both.__bases__, Base.__subclasses__())
print(list(both), 9 in both, both + 1, 1 + both, both == Both(4), both(extra=2), bool(Both(0)))
print(sorted([Both(2), Both(1)]), both.is_big, hasattr(both, "other"), vars(both))
print(both.names, Both.names, Both, type(Both), type(both).__name__, Base(1))


class Slotted(object):
    __slots__ = ("b", "a")


class Empty(object):
    __slots__ = ()


class Items(list):
    pass


class Number(int):
    pass


class Trouble(Exception):
    pass


slotted = Slotted()
slotted.a = 1
for action in (lambda: slotted.b, lambda: setattr(slotted, "c", 1), lambda: Base(1).other, lambda: Base.other):
    try:
        action()
    except AttributeError as error:
        print(error)
for value in (object(), Base(1), slotted, Empty(), Items(), Number(5), Trouble(), Exception()):
    print(type(value).__name__, sys.getsizeof(value), gc.is_tracked(value))


class Registry(type):
    names = []

    def __init__(cls, name, bases, namespace):
        super(Registry, cls).__init__(name, bases, namespace)
        Registry.names.append(name)

    def __call__(cls, *args):
        print("making", cls.__name__)
        return super(Registry, cls).__call__(*args)


Plugin = Registry("Plugin", (object,), {"weight": 2})


class Special(Plugin):
    pass


print(Special().weight, Registry.names, type(Special))


class Bare:
    def method(self):
        return 1


print(Bare, Bare(), type(Bare()), isinstance(Bare(), object), Bare().method)
Bare.__len__ = lambda self: 7
print(len(Bare()))

gc.collect()
del Bare, Special
print("dead classes:", gc.collect())
