# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc
import weakref

saved = []


class Phoenix(object):
    lives = 2

    def __del__(self):
        print("del", gc.is_tracked(self))
        if Phoenix.lives:
            Phoenix.lives -= 1
            saved.append(self)


bird = Phoenix()
ref = weakref.ref(bird, lambda ref: print("callback"))
del bird
while saved:
    print("revived", gc.is_tracked(saved[0]), ref() is not None)
    saved.pop()
print(ref())
