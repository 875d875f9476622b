# python: 2.7 3.7 3.9 3.14
# Dicts of 0 to 1,000 items, built in each usual way. Each line has the lengths at which the size changes.
from __future__ import print_function
import sys

# Every length near a resize, on any version, and a few between.
LENGTHS = list(range(50)) + [
    n + offset for n in (64, 86, 128, 171, 256, 342, 512, 683, 998) for offset in (-2, -1, 0, 1, 2)
]


def changes(name, sizes):
    steps = []
    for n, size in sizes:
        if not steps or steps[-1][1] != size:
            steps.append((n, size))
    print(name, " ".join("%d:%d" % step for step in steps))


def updated(start, other):
    start.update(other)
    return start


def cleared(d):
    d.clear()
    return d


def without_most(d):
    for key in list(d)[3:]:
        del d[key]
    return d


for keys in (list(range(1000)), ["k%d" % i for i in range(1000)]):
    print(type(keys[0]).__name__, "keys")
    grown = {}
    sizes = [(0, sys.getsizeof(grown))]
    for key in keys:
        grown[key] = None
        sizes.append((len(grown), sys.getsizeof(grown)))
    changes("assignment", sizes)

    sources = [(n, dict.fromkeys(keys[:n])) for n in LENGTHS]
    for name, build in [
        ("fromkeys(list)", lambda d: d),
        ("fromkeys(dict)", lambda d: dict.fromkeys(d)),
        ("fromkeys(set)", lambda d: dict.fromkeys(set(d))),
        ("comprehension", lambda d: {key: None for key in d}),
        ("dict(pairs)", lambda d: dict(d.items())),
        ("dict(dict)", lambda d: dict(d)),
        ("copy", lambda d: d.copy()),
        ("update empty", lambda d: updated({}, d)),
        ("update other", lambda d: updated({"a": 1, "b": 2, "c": 3}, d)),
        ("one float key", lambda d: updated(d.copy(), [(0.5, None)])),
        ("clear", lambda d: cleared(d.copy())),
        ("copy after deletions", lambda d: without_most(d.copy()).copy()),
    ]:
        changes(name, [(n, sys.getsizeof(build(d))) for n, d in sources])

print([sys.getsizeof(d) for d in (
    {},
    dict(),
    {1: 1},
    {"a": 1},
    dict(a=1),
    dict(a=1, b=2, c=3, d=4, e=5, f=6),
    updated(cleared({1: 1}), {"a": 1}),
    {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6},
    {"a": 1, "b": 2, "c": 3, 4: 4},
    {"a": 1, "b": 2, "c": 3, "d": 4, "e": 5, "f": 6, 7: 7},
    {"a": 1, "b": 2, "c": 3, "d": 4, "e": 5, "f": 6, "g": 7, "h": 8, "i": 9, "j": 10, "k": 11},
)])
