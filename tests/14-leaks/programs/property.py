# python: 2.7 3.7 3.9 3.14
import gc
import itertools
import weakref

class Kiln:
    def __init__(self, pots=(1, 0, 2)):
        self.pots = pots

    @property
    def queue(self):
        pots = self.pots
        return itertools.cycle(pot for pot in pots if pot)

gc.collect()
kiln = Kiln()
print([next(kiln.queue), next(kiln.queue)])
watched = weakref.ref(kiln)
del kiln
print("freed at del: %s" % (watched() is None))
print("the collector finds: %d" % gc.collect())
print("uncollectable: %d" % len(gc.garbage))
