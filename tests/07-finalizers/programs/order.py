# python: 3.7 3.9 3.14
import gc

order = []

class Step:
    def __init__(self, label):
        self.label = label
        self.loop = self

    def __del__(self):
        order.append(self.label)

def show(title, generation):
    gc.collect(generation)
    print(title, order)
    order.clear()

gc.disable()
gc.collect()
a, b = Step("A"), Step("B")
a.needs = b
del a, b
show("A needs B:", 2)

a, b = Step("A"), Step("B")
b.needs = a
del a, b
show("B needs A:", 2)

for generation in [2, 1]:
    a = Step("A")
    gc.collect(0)
    b = Step("B")
    del a, b
    show("A is a generation older, collect(%d):" % generation, generation)
