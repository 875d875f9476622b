# python: 3.7 3.9 3.14
import gc

def abandon_a_cycle():
    loop = []
    loop.append(loop)

gc.disable()
gc.collect()

abandon_a_cycle()
print(gc.collect(0), gc.collect(1), gc.collect(2))

abandon_a_cycle()
gc.freeze()
gc.unfreeze()
print(gc.collect(0), gc.collect(1), gc.collect(2))
