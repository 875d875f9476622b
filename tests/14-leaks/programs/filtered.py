# python: 2.7 3.7 3.9 3.14
import gc
import itertools
import operator
import sys
import weakref

lazy_filter = filter if sys.version_info[0] > 2 else getattr(itertools, "ifilter")

class Kiln:
    def __init__(self, pots=(1, 0, 2)):
        self.pots = pots
        self.queue = lazy_filter(operator.truth, self.pots)

gc.collect()
kiln = Kiln()
print(list(kiln.queue))
print(list(kiln.queue))
watched = weakref.ref(kiln)
del kiln
print("freed at del: %s" % (watched() is None))
print("the collector finds: %d" % gc.collect())
print("uncollectable: %d" % len(gc.garbage))
