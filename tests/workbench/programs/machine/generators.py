# python: 3.7 3.9 3.14
import gc
import sys


def inner():
    try:
        got = yield "first"
        print("inner got", got)
        yield "second"
    except KeyError:
        yield "recovered"
    finally:
        print("inner ends")
    return "inner's result"


def outer():
    result = yield from inner()
    print("outer got", result)
    yield from [1, 2]
    return 3


walk = outer()
print(next(walk), walk.send("hello"), list(walk))
walk = outer()
print(next(walk), walk.throw(KeyError), next(walk), next(walk))
try:
    next(walk)
except StopIteration as stop:
    print(stop.value)
walk = outer()
next(walk)
del walk


def handling():
    try:
        raise KeyError("own")
    except KeyError:
        yield sys.exc_info()[1]
    yield sys.exc_info()[1]


walk = handling()
print(repr(next(walk)), sys.exc_info()[0])
try:
    raise ValueError("caller's")
except ValueError:
    print(repr(next(walk)))


def leaky():
    yield next(iter(()))


try:
    list(leaky())
except RuntimeError as error:
    print(error, repr(error.__cause__))

try:
    try:
        1 / 0
    except ZeroDivisionError as first:
        raise KeyError("second") from first
except KeyError as error:
    print(repr(error.__cause__), error.__context__ is error.__cause__, error.__suppress_context__)


class Holder:
    def __init__(self):
        self.walk = self.steps()
        next(self.walk)

    def steps(self):
        yield 1


gc.collect()
Holder()
print("collected", gc.collect())
