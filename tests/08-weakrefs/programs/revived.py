# python: 3.7 3.9 3.14
import gc
import weakref

saved = []

class Sleeper:
    def __del__(self):
        saved.append(self)

for in_cycle in [False, True]:
    sleeper = Sleeper()
    sleeper.me = sleeper if in_cycle else None
    watch = weakref.ref(sleeper)
    del sleeper
    gc.collect()
    print(len(saved), watch() is saved[-1])
