# python: 3.14
import gc

class Loop:
    def __init__(self):
        self.me = self

gc.collect()
gc.disable()
for _ in range(30000):
    Loop()
print(gc.collect())
