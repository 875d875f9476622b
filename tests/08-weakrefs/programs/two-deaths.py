# python: 3.7 3.9 3.14
import gc
import weakref

class Ghost:
    def __del__(self):
        print("  __del__ finds", "nothing" if outer() is None else "itself")

for in_cycle in [False, True]:
    print("in a cycle" if in_cycle else "by its count")
    ghost = Ghost()
    ghost.me = ghost if in_cycle else None
    ghost.inner = weakref.ref(ghost, lambda ref: print("  inner callback"))
    outer = weakref.ref(ghost, lambda ref: print("  outer callback"))
    del ghost
    gc.collect()
