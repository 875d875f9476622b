# python: 3.9
import gc

LENGTH = 5000

class Report:
    def __init__(self):
        self.rows = list(range(LENGTH))
        self.me = self

def note(phase, info):
    if phase == "stop":
        print("iteration", iteration, "collected", info["collected"])

gc.set_threshold(100)
gc.collect()
gc.callbacks.append(note)
for iteration in range(1, 1001):
    Report()
gc.callbacks.remove(note)
