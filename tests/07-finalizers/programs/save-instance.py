# python: 3.14
import gc

class Node:
    pass

class Noisy:
    def __del__(self):
        print("finalized all the same")

gc.collect()
gc.set_debug(gc.DEBUG_SAVEALL)
for kind in [Node, Noisy]:
    knot = kind()
    knot.end = knot
    del knot
    gc.collect()
    print(len(gc.garbage), [type(each).__name__ for each in gc.garbage])
    gc.garbage.pop().end = None
gc.set_debug(0)
