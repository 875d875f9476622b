# python: 3.7 3.9 3.14
import gc

gc.disable()
gc.collect()
gc.collect(1)
gc.collect(0)
print("older counts:", gc.get_count()[1:])
rows = [[] for _ in range(500)]
print("first count is high:", gc.get_count()[0] > 400)
gc.freeze()
print(gc.get_count())
