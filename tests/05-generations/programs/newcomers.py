# python: 3.9 3.14
import gc

class Kettle:
    pass

gc.disable()
gc.collect()
size = 1000
for new in [size * size, "x" * size, range(size), (), {"size": size}, [], set(), Kettle()]:
    print(type(new).__name__, any(each is new for each in gc.get_objects(0)))
