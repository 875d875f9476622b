# python: 3.9 3.14
# With no argument, gc.get_objects() lists the youngest generation first.
import gc

class Guest:
    def __init__(self, name):
        self.name = name

def guests(*generation):
    return [each.name for each in gc.get_objects(*generation) if type(each) is Guest]

gc.disable()
a, b = Guest("a"), Guest("b")
gc.collect(1)
c, d = Guest("c"), Guest("d")
gc.collect(0)
e, f = Guest("e"), Guest("f")
print(guests(0), guests(1), guests(2))
print(guests())
