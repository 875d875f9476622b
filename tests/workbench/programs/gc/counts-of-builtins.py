# python: 2.7 3.7 3.9 3.14
# How each builtin moves the young count, starting from empty free lists.
import gc
import itertools

items = [1, 2, 3]
members = set(items)
actions = [
    ('nothing', lambda: None),
    ('get_threshold', lambda: gc.get_threshold()),
    ('get_referents', lambda: gc.get_referents(items)),
    ('get_referrers', lambda: gc.get_referrers(members)),
    ('collect', lambda: gc.collect(0)),
    ('range', lambda: range(3)),
    ('slice', lambda: slice(1, 2)),
    ('enumerate', lambda: enumerate(items)),
    ('reversed', lambda: reversed('ab')),
    ('zip', lambda: zip(items, items)),
    ('zipped', lambda: list(zip(items, items))),
    ('map', lambda: map(abs, items)),
    ('filter', lambda: filter(None, items)),
    ('iter', lambda: iter(members)),
    ('set', lambda: set(items)),
    ('frozenset', lambda: frozenset(items)),
    ('union', lambda: members | members),
    ('cycle', lambda: itertools.cycle(items)),
    ('islice', lambda: itertools.islice(items, 2)),
]


def measure(action):
    gc.collect()
    result = action()
    return gc.get_count()[0]


for name, action in actions:
    measure(action)
    print('%s %d' % (name, measure(action)))
