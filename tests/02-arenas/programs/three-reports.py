# python: 3.7 3.9 3.14
import sys

def report(title):
    print("===", title, flush=True)
    sys._debugmallocstats()

length = 400 - sys.getsizeof(b"")
rows = [b"x" * length for _ in range(20000)]
report("every row")

survivors = rows[::300]
del rows
report("one row in 300")

del survivors
report("no rows")
