# python: 2.7 3.7 3.9 3.14
from __future__ import print_function


def plain(a, b):
    return a, b


def optional(a, b=2, *rest, **named):
    return a, b, rest, sorted(named.items())


def nothing():
    pass


class Shape(object):
    def area(self, scale=1):
        return 4 * scale


def attempt(call):
    try:
        print(call())
    except TypeError as error:
        print("TypeError:", error)


attempt(lambda: plain(1, 2))
attempt(lambda: plain(b=1, a=2))
attempt(lambda: plain(1))
attempt(lambda: plain())
attempt(lambda: plain(1, 2, 3))
attempt(lambda: plain(1, a=2))
attempt(lambda: plain(1, 2, c=2))
attempt(lambda: nothing(1))
attempt(lambda: optional(1))
attempt(lambda: optional())
attempt(lambda: optional(1, 3, 5, 7, x=1, y=2))
attempt(lambda: optional(*[1, 2, 3], **{"z": 0}))
attempt(lambda: optional(*(n for n in range(3))))
attempt(lambda: Shape().area())
attempt(lambda: Shape().area(scale=3))
attempt(lambda: Shape().area(1, 2))
attempt(lambda: Shape.area(Shape(), 2))
attempt(lambda: Shape(1))
attempt(lambda: (5)())
attempt(lambda: len())
attempt(lambda: len(5))


def counter():
    seen = [0]

    def step():
        seen[0] += 1
        return seen[0]

    return step


tick = counter()
print(tick(), tick(), tick.__closure__[0].cell_contents, tick.__name__)


def forever(depth):
    return forever(depth + 1)


try:
    forever(0)
except RuntimeError as error:
    print(type(error).__name__, error)


class Nested(object):
    def __init__(self):
        self.inner = Nested()


try:
    Nested()
except RuntimeError as error:
    print(type(error).__name__)

print(min(3, 1, 2), max([1, 5, 2], key=lambda n: -n), sum([1, 2, 3], 10), sum([0.1] * 10))
print(any(n > 1 for n in (1, 2)), all([]), eval("1 + n", {"n": 2}))
