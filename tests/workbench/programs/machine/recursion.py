# python: 2.7 3.7 3.9 3.14
import sys

# Low enough for the stack of any JavaScript engine.
sys.setrecursionlimit(120)
depth = 0


def deeper():
    global depth
    depth += 1


def plain():
    deeper()
    plain()


class Node(object):
    def __init__(self):
        deeper()
        self.child = Node()


class Special(object):
    def __getitem__(self, key):
        deeper()
        return self[key]

    def __call__(self):
        deeper()
        return self()

    def __getattr__(self, name):
        deeper()
        return self.other

    def __add__(self, other):
        deeper()
        return self + other

    def __repr__(self):
        deeper()
        return repr(self)

    @property
    def value(self):
        deeper()
        return self.value


def walk():
    deeper()
    for item in walk():
        yield item


def spread(*args, **keywords):
    deeper()
    spread(*args, **keywords)


special = Special()
attempts = [
    ("function", plain),
    ("__init__", lambda: Node()),
    ("__getitem__", lambda: special[0]),
    ("__call__", special),
    ("__getattr__", lambda: special.missing),
    ("__add__", lambda: special + 1),
    ("__repr__", lambda: repr(special)),
    ("property", lambda: special.value),
    ("generator", lambda: next(walk())),
    ("spread", lambda: spread(1, key=2)),
]
for name, attempt in attempts:
    depth = 0
    try:
        attempt()
    except RuntimeError as error:
        print("%s %s %d" % (name, type(error).__name__, depth))
