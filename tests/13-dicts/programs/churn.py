# python: 3.7 3.9 3.14
import sys

table = {key: None for key in range(100)}
for key in range(98):
    del table[key]
print("%d keys: %d bytes" % (len(table), sys.getsizeof(table)))

for visitor in range(1, 100):
    before = sys.getsizeof(table)
    table[-visitor] = None
    del table[-visitor]
    if sys.getsizeof(table) != before:
        print("after visitor %d: %d bytes" % (visitor, sys.getsizeof(table)))
print(list(table))
