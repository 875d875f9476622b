# python: 2.7 3.7 3.9 3.14
# Every way to recurse without end raises Python's own error, and the program goes on.
import collections
import sys

sys.setrecursionlimit(120)


def looped(container):
    container.append(container)
    return container


def function():
    function()


def loop():
    for item in loop():
        yield item


def by_next():
    yield next(by_next())


def by_key(item=0):
    sorted([item], key=by_key)


class Missing(object):
    def __getattr__(self, name):
        return self.other


class Shown(object):
    def __repr__(self):
        return repr([self, Shown()][1:])


class Hashed(object):
    def __hash__(self):
        return hash((self,))


for name, job in [
    ('function', function),
    ('generator', lambda: list(loop())),
    ('next', lambda: next(by_next())),
    ('key', by_key),
    ('__getattr__', lambda: Missing().name),
    ('repr', lambda: repr(Shown())),
    ('hash', lambda: hash(Hashed())),
    ('==', lambda: looped([]) == looped([])),
    ('deque ==', lambda: looped(collections.deque()) == looped(collections.deque())),
]:
    try:
        job()
    except RuntimeError as error:
        print('%s: %s' % (name, type(error).__name__))
