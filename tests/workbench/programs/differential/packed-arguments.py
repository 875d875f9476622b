# python: 2.7 3.7 3.9 3.14
import gc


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


class Point(object):
    def __init__(self, x):
        self.x = x


class Table(dict):
    pass


class Manager(object):
    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        return True


def gather(*args, **keywords):
    return args, keywords


def managed():
    with Manager():
        pass


def identity(value):
    return value


item = Point(0)
pair = (item, item)
sweep("keyword to a class", lambda: Point(x=item))
sweep("keyword to dict", lambda: dict(x=item))
sweep("keyword to a subclass of dict", lambda: Table(x=item))
sweep("an exception keeps the call's tuple", lambda: ValueError(item))
sweep("star", lambda: gather(*pair))
sweep("double star", lambda: gather(**{"key": item}))
sweep("with", managed)
sweep("map", lambda: list(map(identity, pair)))
sweep("update", lambda: {}.update({}))
sweep("pop", lambda: {}.pop(1, None))
sweep("sorted", lambda: sorted([2, 1], key=identity))
sweep("set_debug", lambda: gc.set_debug(0))

class Classic:
    def __init__(self, x):
        self.x = x


sweep("keyword to a class without a base", lambda: Classic(x=item), 8)
