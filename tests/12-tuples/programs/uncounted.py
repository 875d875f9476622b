# python: 3.7 3.9 3.14
import gc

def make_and_drop(count, seven):
    before = gc.get_count()[0]
    tuples = [tuple(seven) for _ in range(count)]
    del tuples
    return round(gc.get_count()[0] - before, -2)

gc.disable()
gc.collect()
seven = [None] * 7
print(make_and_drop(500, seven))
print(make_and_drop(500, seven))
print(make_and_drop(3000, seven))
gc.collect()
print(make_and_drop(500, seven))
