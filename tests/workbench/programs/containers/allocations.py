# python: 2.7 3.7 3.9 3.14
# How many containers each operation allocates: the rise in the young count over 100 runs.
from __future__ import print_function
import gc

gc.disable()
items = [1, 2, 3]
pair = (1, 2)
table = {1: 2, 3: 4}
RUNS = [None] * 100
KEPT = RUNS[:]


def each_item():
    for item in items:
        yield item


def rise(operation, keep):
    kept = KEPT
    gc.collect()
    # Leaves the operation's temporaries, such as its frame, in their free lists.
    operation()
    # Uses up whatever the free lists of lists and dicts hold.
    spare = [[{}] for _ in RUNS]
    index = 0
    before = gc.get_count()[0]
    while index < 100:
        kept[index if keep else 0] = operation()
        index += 1
    after = gc.get_count()[0]
    kept[:] = RUNS
    return after - before


for name, operation in [
    ("[]", lambda: []),
    ("list()", lambda: list()),
    ("list(tuple)", lambda: list(pair)),
    ("slice", lambda: items[1:]),
    ("add", lambda: items + items),
    ("sorted", lambda: sorted(items)),
    ("{}", lambda: {}),
    ("dict()", lambda: dict()),
    ("dict(keywords)", lambda: dict(a=1)),
    ("copy", lambda: table.copy()),
    ("fromkeys", lambda: dict.fromkeys(items)),
    ("keys", lambda: table.keys()),
    ("items", lambda: table.items()),
    ("list(items)", lambda: list(table.items())),
    ("iter(items)", lambda: iter(table.items())),
    ("iter(list)", lambda: iter(items)),
    ("tuple(list)", lambda: tuple(items)),
    ("tuple(dict)", lambda: tuple(table)),
    ("tuple(generator)", lambda: tuple(each_item())),
    ("long tuple", lambda: pair * 20),
]:
    print(name, rise(operation, True), rise(operation, False))
