# python: 3.7 3.9 3.14
import gc
import sys


def sweep(name, action, most=6):
    """Runs an action with a collection due at its first allocation, then its second, and so on."""
    counts = []
    for room in list(range(most)) + [99]:
        gc.collect()
        # Python 2 keeps these free lists through a collection, so empty them.
        ballast = [[{}, set()] for _ in range(90)]
        gc.collect()
        ballast.append([Padding() for _ in range(9)])
        gc.set_threshold(gc.get_count()[0] + 1 + room)
        result = action()
        after = gc.get_count()
        gc.set_threshold(700)
        counts.append("%d/%d" % after[:2])
    print("%s: %s" % (name, " ".join(counts)))


class Padding(object):
    pass


def split():
    first, *rest, last = items
    return rest


def inner():
    yield 1


def outer():
    yield from inner()


items = tuple(range(12))
sweep("a starred target", split)
sweep("a starred display", lambda: [*reversed(items), []])
sweep("closing through yield from", lambda: next(outer()))
print(sys.getsizeof(split()))
