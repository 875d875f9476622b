# python: 3.14
import gc

class Loner:
    def __init__(self):
        self.friend = self

gc.collect()
gc.disable()
for _ in range(300000):
    Loner()
print(gc.collect())
