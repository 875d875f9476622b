# python: 2.7 3.7 3.9 3.14
import gc
import sys


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print('%s: %s' % (type(error).__name__, error))


s = slice(1, 10, 3)
print((s, slice(4), s.start, s.stop, s.step, s.indices(5), slice(None, None, -1).indices(4)))
print((s == slice(1, 10, 3), s != s, s < slice(1, 11), sys.getsizeof(s), gc.is_tracked(s)))
print((list(range(12))[s], slice(-2**70, 2**70).indices(3) == (0, 3, 1)))
attempt(lambda: slice())
attempt(lambda: hash(s))
attempt(lambda: slice(1, 2, 0).indices(3))
attempt(lambda: slice('a').indices(3))
gc.collect()
cycle = []
cycle.append(slice(cycle))
del cycle
print(gc.collect())
