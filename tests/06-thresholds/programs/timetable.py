# python: 3.7 3.9 3.14
import gc

class Box:
    __slots__ = ["item"]

def note(phase, info):
    if phase == "start":
        taken.append(info["generation"])

taken, kept = [], []
gc.set_threshold(100, 10, 10)
gc.collect()
gc.callbacks.append(note)
for each in range(14000):
    kept.append(Box())
gc.callbacks.remove(note)

print("generation 1:", [n for n, each in enumerate(taken, 1) if each == 1])
print("generation 2:", [n for n, each in enumerate(taken, 1) if each == 2])
