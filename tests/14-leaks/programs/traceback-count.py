# python: 2.7
import gc
import sys

class Courier:
    def __init__(self):
        try:
            self.deliver()
        except AttributeError:
            self.error = sys.exc_info()

gc.collect()
Courier()
print(gc.collect())
