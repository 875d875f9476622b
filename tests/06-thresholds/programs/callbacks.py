# python: 3.7 3.9 3.14
import gc

def watch(phase, info):
    runs = gc.get_stats()[1]["collections"] - before
    print(phase, info["generation"], info["collected"], info["uncollectable"])
    print("  runs:", runs, "older counts:", gc.get_count()[1:])
    if phase not in tried:
        tried.append(phase)
        print("  a nested collection finds", gc.collect())

tried = []
gc.disable()
gc.collect()
gc.collect(0)
before = gc.get_stats()[1]["collections"]
ring = [[]]
ring[0].append(ring)
del ring
gc.callbacks.append(watch)
print("found", gc.collect(1))
gc.callbacks.remove(watch)
