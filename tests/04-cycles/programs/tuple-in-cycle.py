# python: 2.7 3.7 3.9 3.14
import gc

gc.collect()
inner = []
outer = (inner, "a string is no container")
inner.append(outer)
del inner, outer
print(gc.collect())
print(gc.collect())
