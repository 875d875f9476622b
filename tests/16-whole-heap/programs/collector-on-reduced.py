# python: 3.14
import gc

class Loop:
    def __init__(self):
        self.me = self

def collections():
    return sum(generation["collections"] for generation in gc.get_stats())

gc.collect()
before = collections()
for _ in range(30000):
    Loop()
print(collections() - before)
