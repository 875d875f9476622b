# python: 2.7 3.7 3.9 3.14
import gc
import traceback
import weakref

class Kiln:
    def __init__(self):
        try:
            raise ValueError("cracked")
        except ValueError:
            self.error = traceback.format_exc()

    def __del__(self):
        print("finalized")

gc.collect()
kiln = Kiln()
print(kiln.error.splitlines()[-1])
watched = weakref.ref(kiln)
del kiln
print("freed at del: %s" % (watched() is None))
print("the collector finds: %d" % gc.collect())
print("uncollectable: %d" % len(gc.garbage))
