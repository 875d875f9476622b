# python: 3.7 3.9 3.14
import gc
import sys

for count in (1, 5, 6, 30):
    table = {}
    for number in range(count):
        table["k%d" % number] = number
    print(sys.getsizeof(table), gc.get_referents(table)[:4])
    table[0.5] = None
    print(sys.getsizeof(table), gc.get_referents(table)[:4])
    table.clear()
    table["again"] = 1
    print(sys.getsizeof(table), gc.get_referents(table))
