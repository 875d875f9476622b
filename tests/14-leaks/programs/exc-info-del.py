# python: 2.7 3.7 3.9 3.14
import gc
import sys
import weakref

class Kiln:
    def __init__(self):
        try:
            raise ValueError("cracked")
        except ValueError:
            self.error = sys.exc_info()

    def __del__(self):
        print("finalized")

gc.collect()
kiln = Kiln()
watched = weakref.ref(kiln)
del kiln
print("freed at del: %s" % (watched() is None))
print("the collector finds: %d" % gc.collect())
print("uncollectable: %d" % len(gc.garbage))
