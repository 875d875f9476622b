# python: 2.7 3.7 3.9 3.14
import gc
import weakref

class Kiln:
    def __init__(self):
        self.heat = 900
        print(min([700, 950], key=lambda heat: abs(heat - self.heat)))

gc.collect()
kiln = Kiln()
watched = weakref.ref(kiln)
del kiln
print("freed at del: %s" % (watched() is None))
print("the collector finds: %d" % gc.collect())
print("uncollectable: %d" % len(gc.garbage))
