# python: 3.7 3.9 3.14
import gc

class Guest:
    def __init__(self, name):
        self.name = name
        self.me = self

    def __del__(self):
        print("goodbye from", self.name)

gc.disable()
first = Guest("the first")
gc.collect(1)
second = Guest("the second")
gc.collect(0)
third = Guest("the third")

del first, second, third
print("collecting")
gc.collect()
print("done")
