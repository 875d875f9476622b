# python: 2.7 3.7 3.9 3.14
import gc

class Lock(object):
    def __del__(self):
        print("released")

gc.collect()
ring = [Lock()]
ring.append(ring)
del ring
gc.collect()
print("hanging off a cycle: %d in gc.garbage" % len(gc.garbage))

lock = Lock()
lock.owners = [lock]
del lock
gc.collect()
print("part of a cycle: %d in gc.garbage" % len(gc.garbage))

while gc.garbage:
    print("cutting the cycle by hand")
    del gc.garbage.pop().owners
print("done")
