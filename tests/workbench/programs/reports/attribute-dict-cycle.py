# python: 2.7 3.7 3.9 3.14
import gc
import weakref


class AttrDict(dict):
    def __init__(self, *args, **kwargs):
        super(AttrDict, self).__init__(*args, **kwargs)
        self.__dict__ = self


gc.collect()
d = AttrDict(a=1)
d.b = 2
print(sorted(d.items()))
r = weakref.ref(d)
del d
print(r() is None)
print(gc.collect())
print(r() is None)
