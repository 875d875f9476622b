# python: 3.7 3.9 3.14
import gc
from collections import defaultdict

stats = defaultdict(lambda: {"runs": 0, "collected": 0})


def watch(phase, info):
    if phase == "stop":
        entry = stats[info["generation"]]
        entry["runs"] += 1
        entry["collected"] += info["collected"]


gc.collect()
gc.disable()
gc.callbacks.append(watch)
for generation in range(3):
    for i in range(10 ** generation):
        d = {}
        d["self"] = d
    del d
    gc.collect(generation)
gc.callbacks.remove(watch)
print(dict(stats))
