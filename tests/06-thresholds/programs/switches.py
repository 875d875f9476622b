# python: 2.7 3.7 3.9 3.14
import gc

class Knot(object):
    __slots__ = ["me"]

def tie(label):
    gc.collect()
    for each in range(200):
        knot = Knot()
        knot.me = knot
    del knot
    automatic = gc.get_count()[1]
    print("%s: %d collections, all left: %s" % (label, automatic, gc.collect() == 200))

gc.set_threshold(60)
tie("enabled")
gc.disable()
tie("disabled")
gc.enable()
gc.set_threshold(0)
tie("a threshold of 0")
