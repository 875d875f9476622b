# python: 2.7 3.7 3.9 3.14
import gc

def cycle():
    ring = []
    ring.append(ring)
    return ring

gc.disable()
gc.collect()
old = [cycle(), cycle(), cycle(), cycle()]
gc.collect(1)
middle = [cycle(), cycle()]
gc.collect(0)
young = [cycle()]

del old, middle, young
for generation in [0, 0, 1, 1, 2, 2]:
    print("collect(%d) finds %d" % (generation, gc.collect(generation)))
