# python: 3.7 3.9 3.14
import gc


class Cyclic:
    destroyed = 0

    def __init__(self):
        self.me = self

    def __del__(self):
        Cyclic.destroyed += 1


for threshold in (0, 50, 500):
    gc.collect()
    Cyclic.destroyed = 0
    gc.set_threshold(threshold, 1000, 1000)
    for _ in range(1200):
        Cyclic()
    seen = Cyclic.destroyed
    print(threshold, seen)
