# python: 3.7 3.9 3.14
import gc
from sys import getrefcount

gc.collect()
p, q, r = [], [], []
p.append(q)
q.append(p)
q.append(r)
del p, q

print("references to r:", getrefcount(r) - 1)
print("collected:", gc.collect())
print("references to r:", getrefcount(r) - 1)
