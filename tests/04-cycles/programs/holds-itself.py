# python: 2.7 3.7 3.9 3.14
import gc
from sys import getrefcount

gc.collect()
loop = []
print("references: %d" % (getrefcount(loop) - 1))
loop.append(loop)
print("references: %d" % (getrefcount(loop) - 1))

watcher = [loop]
del loop
print("references, apart from the watcher's: %d" % (getrefcount(watcher[0]) - 2))
print("collected while watched: %d" % gc.collect())
del watcher
print("collected: %d" % gc.collect())
