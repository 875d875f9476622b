# python: 2.7 3.7 3.9 3.14
import gc
import itertools
import weakref

class Kiln:
    def __init__(self, pots=(1, 0, 2)):
        self.pots = pots
        self.queue = itertools.cycle(pot for pot in self.pots if pot in self.pots)

gc.collect()
kiln = Kiln()
watched = weakref.ref(kiln)
del kiln
print("freed at del: %s" % (watched() is None))
print("the collector finds: %d" % gc.collect())
print("uncollectable: %d" % len(gc.garbage))
