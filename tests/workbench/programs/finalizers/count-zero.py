# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import weakref


class Noisy(object):
    def __del__(self):
        print("del sees", first() is not None)
        global late
        late = weakref.ref(self, lambda ref: print("late callback"))


thing = Noisy()
first = weakref.ref(thing, lambda ref: print("first", first(), second()))
second = weakref.ref(thing, lambda ref: print("second", first(), second()))
del thing
print(late())


def numbers():
    try:
        yield 1
    finally:
        print("closing sees", watcher())


generator = numbers()
next(generator)
watcher = weakref.ref(generator, lambda ref: print("generator's callback"))
del generator
