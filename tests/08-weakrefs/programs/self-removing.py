# python: 2.7 3.7 3.9 3.14
import gc
import weakref

class Knot(object):
    __slots__ = ["end", "__weakref__"]

gc.collect()
watches = []
knot = Knot()
knot.end = knot
watches.append(weakref.ref(knot, watches.remove))
del knot
print("%d collected, %d watches" % (gc.collect(), len(watches)))
