# python: 2.7 3.7 3.9 3.14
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


class Base(object):
    def __init__(self):
        self.count = sys.getrefcount(self)


class Derived(Base):
    def __init__(self):
        super(Derived, self).__init__()


def unpack():
    first, second = items
    return first


def measure():
    made = [[], []]
    len(made)
    del made


items = [[], []]
sweep("a class", lambda: Base())
sweep("super", lambda: Derived())
sweep("unpacking", unpack)
sweep("len is no safe point once it is specialized", measure)
sweep("formatting an int is one", lambda: "%d" % [[], [], 7][2])
sweep("getsizeof", lambda: sys.getsizeof(items))
for _ in range(3):
    print(Base().count)
