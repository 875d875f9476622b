# python: 3.7 3.9 3.14
import gc

saved = []

class Survivor:
    __slots__ = ["me"]

    def __del__(self):
        print("__del__ runs")
        saved.append(self)

gc.collect()
survivor = Survivor()
survivor.me = survivor
bystander = []
bystander.append(bystander)
del survivor, bystander

print("first:", gc.collect())
print("second:", gc.collect())
saved.clear()
print("third:", gc.collect())
