# python: 3.9 3.14
# What a finalizer creates in the middle of a collection has survived nothing yet.
# What it brings back to life joins the survivors.
import gc

class Testator:
    def __del__(self):
        global will, ghost
        ghost = self
        will = ["everything to the cat"]

def where(target):
    return [n for n in range(3) if any(each is target for each in gc.get_objects(n))]

gc.disable()
for generation in range(3):
    testator = Testator()
    testator.me = testator
    del testator
    gc.collect(generation)
    print("will:", where(will), "ghost:", where(ghost))
