# python: 2.7 3.7 3.9 3.14
# No iterator or set operation keeps a reference once it has ended, normally or with an error.
import functools
import itertools as it
import operator as op
import sys

zip_longest = getattr(it, 'zip_longest', None) or it.izip_longest


class Item(object):
    def __add__(self, other):
        return self


item = Item()


def good():
    return [item, item, item]


def bad():
    yield item
    yield item
    raise ValueError


def same(*args):
    return args[0]


def fail(*args):
    raise ValueError


uses = [
    lambda source, f: list(enumerate(source())),
    lambda source, f: list(zip(good(), source())),
    lambda source, f: list(zip(source(), 1)),
    lambda source, f: list(map(f, good(), source())),
    lambda source, f: list(filter(f, source())),
    lambda source, f: list(reversed(tuple(source()))),
    lambda source, f: list(iter(lambda: f(item), item)),
    lambda source, f: list(it.islice(it.cycle(source()), 1, 8, 2)),
    lambda source, f: list(it.chain(source(), it.repeat(item, 2))),
    lambda source, f: list(it.takewhile(f, source())),
    lambda source, f: list(it.dropwhile(f, source())),
    lambda source, f: list(it.starmap(f, zip(source()))),
    lambda source, f: list(it.compress(good() * 2, source())),
    lambda source, f: [list(group) for key, group in it.groupby(source(), f)],
    lambda source, f: list(zip_longest(source(), [1], fillvalue=item)),
    lambda source, f: [list(copy) for copy in it.tee(source())],
    lambda source, f: list(it.product(good(), source())),
    lambda source, f: list(it.permutations(source(), 2)),
    lambda source, f: list(getattr(it, 'accumulate', same)(source(), f)),
    lambda source, f: list(getattr(it, 'pairwise', same)(source())),
    lambda source, f: list(getattr(it, 'batched', same)(source(), 2)),
    lambda source, f: functools.reduce(f, source(), item),
    lambda source, f: functools.partial(f, item)(*source()),
    lambda source, f: op.itemgetter(0, 1, 5)(list(source())),
    lambda source, f: slice(*source()),
    lambda source, f: frozenset(source()) | set([item]),
    lambda source, f: set([item]).intersection(good(), source()),
    lambda source, f: set([item, 1]).difference([2], source()),
    lambda source, f: set([item]).symmetric_difference(source()),
    lambda source, f: set([item]).intersection_update(source()),
    lambda source, f: set([item]).issubset(source()),
    lambda source, f: set([item, []]),
    lambda source, f: set().remove(item),
]


def run(use, source, f):
    try:
        use(source, f)
    except Exception:
        return 'E'
    return '.'


before = sys.getrefcount(item)
for use in uses:
    outcomes = ''.join(run(use, source, f) for source in (good, bad) for f in (same, fail))
    print('%s %d' % (outcomes, sys.getrefcount(item) - before))
