# python: 3.7 3.9 3.14
import gc

def collections():
    return sum(entry["collections"] for entry in gc.get_stats())

blanks = [""] * 20000
gc.collect()
before = collections()
rows = list(map(list, blanks))
print("collections:", collections() - before)
