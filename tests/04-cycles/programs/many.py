# python: 3.14
import gc

class Loner:
    def __init__(self):
        self.friend = self

gc.collect()
gc.disable()
for _ in range(10000):
    Loner()
print(gc.collect())
