# python: 3.7 3.9 3.14
import gc
import weakref


class Cache:
    def __init__(self):
        self.loop = self


gc.disable()
warm = Cache()
probe = weakref.ref(warm)
gc.freeze()
gc.enable()
print(any(o is warm for o in gc.get_objects()), gc.is_tracked(warm))
del warm
print(gc.collect(), probe() is not None)
gc.unfreeze()
gc.collect()
print(gc.get_freeze_count(), probe() is not None)
