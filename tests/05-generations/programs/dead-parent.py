# python: 2.7 3.7 3.9 3.14
import gc

gc.disable()
gc.collect()
parent = []
gc.collect(0)
child = [parent]
parent.append(child)

del parent, child
for generation in [0, 0, 1]:
    print("collect(%d) finds %d" % (generation, gc.collect(generation)))
