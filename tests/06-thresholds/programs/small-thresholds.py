# python: 3.7 3.9 3.14
import gc

def note(phase, info):
    if phase == "start":
        seen.append(info["generation"])

seen = []
library = [[] for _ in range(20000)]
gc.collect()

gc.callbacks.append(note)
gc.set_threshold(100, 2, 2)
while len(seen) < 14:
    library.append([])
print(seen)
