# python: 3.7 3.9 3.14
import sys

for deletions in (1, 4):
    table = {}
    for key in range(5):
        table[key] = None
    before = sys.getsizeof(table)

    for key in range(deletions):
        del table[key]
    table[0] = None
    print("%d keys: %d bytes, was %d" % (len(table), sys.getsizeof(table), before))
