# python: 3.14
import gc

shelter = []

class Cat:
    def __init__(self, name):
        self.name = name
        self.tail = self

    def __del__(self):
        print("__del__ of", self.name)
        shelter.append(self)

gc.collect()
Cat("p1")
print("collected", gc.collect())
print(len(shelter), shelter[0].name, shelter[0].tail is shelter[0], gc.is_finalized(shelter[0]))

shelter.clear()
print("collected", gc.collect())
print(len(shelter))
