# python: 2.7 3.7 3.9 3.14
import gc
import weakref


class Plugin(object):
    pass


def load(n):
    return type("Plugin%d" % n, (Plugin,), {"n": n})


gc.collect()
gc.disable()
refs = [weakref.ref(load(i)) for i in range(3)]
print([c.__name__ for c in Plugin.__subclasses__()])
print(gc.collect())
print([r() for r in refs])
print(Plugin.__subclasses__())
