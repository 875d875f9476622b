# python: 3.7 3.9 3.14
import sys

table = {}
print("empty: %d bytes" % sys.getsizeof(table))
for key in range(200):
    before = sys.getsizeof(table)
    table[key] = None
    if sys.getsizeof(table) != before:
        print("key %d: %d bytes" % (len(table), sys.getsizeof(table)))

for key in range(200):
    del table[key]
print("all deleted: %d bytes" % sys.getsizeof(table))
table.clear()
print("cleared: %d bytes" % sys.getsizeof(table))
