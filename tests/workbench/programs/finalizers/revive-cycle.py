# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc
import weakref

saved = []


class Phoenix(object):
    def __del__(self):
        print("del", ref() is None)
        saved.append(self)


class Plain(object):
    pass


gc.disable()
gc.collect()
bird = Phoenix()
bird.me = bird
ref = weakref.ref(bird, lambda ref: print("callback"))
plain = Plain()
plain.me = plain
del bird, plain
for attempt in range(3):
    found = gc.collect()
    print(found, len(saved), len(gc.garbage), ref() is None)
    del saved[:]
