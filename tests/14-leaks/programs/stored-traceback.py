# python: 2.7 3.7 3.9 3.14
import gc
import sys
import weakref

class Parcel:
    pass

class Courier:
    def __init__(self):
        try:
            self.deliver()
        except LookupError:
            self.error = sys.exc_info()

    def deliver(self):
        raise LookupError("no such street")

def send():
    parcel = Parcel()
    Courier()
    return weakref.ref(parcel)

gc.collect()
parcel = send()
print("the caller's parcel is alive: %s" % (parcel() is not None))
gc.collect()
print("after a collection: %s" % (parcel() is not None))
