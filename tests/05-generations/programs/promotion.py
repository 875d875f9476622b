# python: 3.9 3.14
import gc

def where(target):
    return [n for n in range(3) if any(each is target for each in gc.get_objects(n))]

gc.disable()
kettle = ["kettle"]
print("new:", where(kettle))
for generation in [0, 0, 1, 1, 2]:
    gc.collect(generation)
    print("after collect(%d):" % generation, where(kettle))

for generation in [1, 2]:
    cup = ["cup"]
    gc.collect(generation)
    print("new, then collect(%d):" % generation, where(cup))
