# python: 2.7 3.7 3.9 3.14
# What a tool that measures objects asks of them, and the order in which a function lets go.
import gc
import sys
import weakref
from collections import defaultdict


class Odd(object):
    def __sizeof__(self):
        return "large"

    @property
    def broken(self):
        raise KeyError("broken")


class Pair(tuple):
    pass


print([sys.getsizeof(Odd(), 7), sys.getsizeof((), 7)])
kinds = int, type(2**70), bool, float, tuple, Pair, list, bytes, type(u""), object, Odd
print([kind.__itemsize__ for kind in kinds])
print([gc.is_tracked(defaultdict()), gc.is_tracked(dict())])

dead = weakref.proxy(Odd())
for ask in (
    lambda: hasattr(Odd(), "broken"),
    lambda: hasattr(Odd(), 1),
    lambda: hasattr(dead, "x"),
    lambda: isinstance(dead, Odd),
    type(None),
    type(Ellipsis),
):
    try:
        print(ask())
    except Exception as error:
        print(type(error).__name__)


class Noisy(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(self.name)


def make(captured):
    def function(default=Noisy("default")):
        return captured

    function.attribute = Noisy("attribute")
    function.__doc__ = Noisy("doc")
    return function


make(Noisy("captured"))
