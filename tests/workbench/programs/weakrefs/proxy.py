# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import weakref


class Bag(list):
    def describe(self):
        return "bag of %d" % len(self)


class Number(object):
    def __add__(self, other):
        return "add", other

    def __rmul__(self, other):
        return "rmul", other

    def __neg__(self):
        return "neg"

    def __int__(self):
        return 7

    def __call__(self, *args, **keywords):
        return args, keywords

    def __str__(self):
        return "a number"


def attempt(action):
    try:
        print(action())
    except (ReferenceError, TypeError) as error:
        print(type(error).__name__, error)


bag, number = Bag([1, 2, 3]), Number()
p, q = weakref.proxy(bag), weakref.proxy(number)
print(type(p), type(q), type(p) in weakref.ProxyTypes, isinstance(p, Bag), p.__class__.__name__)
print(repr(p), repr(q), p, q)
p.label = "x"
p[0] = 9
del p[1]
print(bag.label, p.describe(), len(p), p[0], p[:1], 3 in p, list(p), bool(p), p == [9, 3], p + [1])
del p.label
print(hasattr(bag, "label"), q + 1, 2 * q, -q, int(q), q(1, a=2), callable(p), callable(q))
attempt(lambda: hash(p))
attempt(lambda: next(p))
attempt(lambda: weakref.proxy(1))
del bag, number
print(repr(p))
for action in (lambda: p.describe, lambda: len(p), lambda: bool(p), lambda: str(p), q):
    attempt(action)
