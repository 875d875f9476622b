# python: 3.7 3.9 3.14
import gc
import weakref


class Phoenix:
    def __del__(self):
        global saved
        print("__del__; weakref gives", type(ref()).__name__)
        saved = self


for cyclic in (False, True):
    p = Phoenix()
    ref = weakref.ref(p)
    if cyclic:
        p.me = p
    del p
    gc.collect()
    print(type(saved).__name__, ref() is saved)
    del saved
    gc.collect()
    print("second death is silent")
