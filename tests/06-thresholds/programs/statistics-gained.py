# python: 3.7 3.9 3.14
import gc

class Knot:
    __slots__ = ["me"]

gc.collect()
before = gc.get_stats()
for each in range(2100):
    knot = Knot()
    knot.me = knot
after = gc.get_stats()

for old, new in zip(before, after):
    print([(key, new[key] - old[key]) for key in new])
