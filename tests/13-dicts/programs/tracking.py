# python: 3.7 3.9 3.14
import gc

table = {}
table["number"] = 1
print(gc.is_tracked(table))
table["number"] = []
print(gc.is_tracked(table))
table["number"] = 1
gc.collect(0)
print(gc.is_tracked(table))
gc.collect()
print(gc.is_tracked(table))

table["me"] = table
del table
print(gc.collect())
