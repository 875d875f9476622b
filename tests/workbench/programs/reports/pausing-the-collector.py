# python: 3.7 3.9 3.14
import contextlib
import gc


@contextlib.contextmanager
def gc_paused():
    was = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was:
            gc.enable()


def collections():
    return sum(s["collections"] for s in gc.get_stats())


gc.collect()
start = collections()
with gc_paused():
    rows = [{"id": i, "tags": []} for i in range(5000)]
    print(gc.isenabled(), collections() - start)
del rows
gc.collect()
start = collections()
rows = [{"id": i, "tags": []} for i in range(5000)]
print(gc.isenabled(), collections() - start)
