# python: 3.9 3.14
import gc
from functools import cached_property


class View:
    def __init__(self, owner):
        self.owner = owner


class Frame:
    @cached_property
    def loc(self):
        return View(self)

    def __del__(self):
        print("frame freed")


gc.collect()
gc.disable()
Frame()
f = Frame()
f.loc
print(list(f.__dict__))
del f
print("still here")
print(gc.collect(), "collected")
