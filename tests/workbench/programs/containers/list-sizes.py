# python: 2.7 3.7 3.9 3.14
# Lists and tuples of 0 to 1,000 items, built in each usual way: the first sizes, and a digest of all.
from __future__ import print_function
import sys

NUMBERS = list(range(1000))
TEXT = "x" * 1000


def report(name, build, lengths=range(1001)):
    sizes = [sys.getsizeof(build(n)) for n in lengths]
    digest = 0
    for size in sizes:
        digest = (digest * 31 + size) % 1000003
    print(name, sizes[:10], digest)


def extended(start, more):
    items = NUMBERS[:start]
    items.extend(more)
    return items


def multiplied(n):
    items = [None, None]
    items *= n
    return items


def spliced(n):
    items = [None, None, None]
    items[1:2] = NUMBERS[:n]
    return items


def cut(n):
    items = NUMBERS[:]
    del items[n:]
    return items


def thinned(n):
    items = NUMBERS[:n]
    del items[::2]
    return items


def growing(add):
    items = []
    return lambda n: (add(items), items)[1]


report("append", growing(lambda items: items.append(0)))
report("insert", growing(lambda items: items.insert(0, 0)))
report("extend by 3", growing(lambda items: items.extend((1, 2, 3))))
report("slice", lambda n: NUMBERS[:n])
report("repeat", lambda n: [0] * n)
report("add", lambda n: NUMBERS[:n] + [0])
report("list(list)", lambda n: list(NUMBERS[:n]))
report("list(tuple)", lambda n: list((0,) * n))
report("extend empty", lambda n: extended(0, NUMBERS[:n]))
report("extend 5", lambda n: extended(5, NUMBERS[:n]))
report("*=", multiplied)
report("slice assignment", spliced)
report("slice deletion", cut)

# These visit every item, so they take each length up to 130 and a sample of the rest.
SOME = list(range(130)) + list(range(130, 1001, 58))
report("comprehension", lambda n: [i for i in NUMBERS[:n]], SOME)
report("list(range)", lambda n: list(range(n)), SOME)
report("list(str)", lambda n: list(TEXT[:n]), SOME)
report("list(generator)", lambda n: list(i for i in NUMBERS[:n]), SOME)
report("list(iterator)", lambda n: list(iter(NUMBERS[:n])), SOME)
report("list(reversed)", lambda n: list(reversed(NUMBERS[:n])), SOME)
report("list(set)", lambda n: list(set(NUMBERS[:n])), SOME)
report("list(dict)", lambda n: list(dict.fromkeys(NUMBERS[:n])), SOME)
report("list(items)", lambda n: list(dict.fromkeys(NUMBERS[:n]).items()), SOME)
report("sorted", lambda n: sorted(NUMBERS[:n]), SOME)
report("extend by generator", lambda n: extended(5, (i for i in NUMBERS[:n])), SOME)
report("spaced deletion", thinned, SOME)

report("tuple(list)", lambda n: tuple(NUMBERS[:n]))
report("tuple repeat", lambda n: (0,) * n)
report("tuple add", lambda n: (0,) * n + (1,))
report("tuple(generator)", lambda n: tuple(i for i in NUMBERS[:n]), SOME)
report("tuple(str)", lambda n: tuple(TEXT[:n]), SOME)

x = None
print([sys.getsizeof(l) for l in ([], [1], [1, 2], [1, 2, 3], [1, 2, 3, 4, 5, 6], [x, x, x])])
