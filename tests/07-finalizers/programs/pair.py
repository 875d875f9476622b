# python: 3.14
import gc

closed = []

class Pipe:
    def __init__(self, label):
        self.label = label

    def __del__(self):
        closed.append(self.label)

def abandon_pair():
    near, far = Pipe("A"), Pipe("B")
    near.other, far.other = far, near

gc.collect()
abandon_pair()
print(closed)
print(gc.collect(), closed, gc.garbage)

# The result counts any garbage that happens to be waiting.
for _ in range(118):
    litter = []
    litter.append(litter)
del litter
abandon_pair()
print(gc.collect())
