# python: 2.7 3.7 3.9 3.14
import gc
import weakref


class Singleton(object):
    _instance = None

    def __new__(cls, *args):
        if cls._instance is None:
            cls._instance = super(Singleton, cls).__new__(cls)
        return cls._instance

    def __init__(self, tag):
        self.tag = tag


a = Singleton("a")
r = weakref.ref(a)
del a
gc.collect()
print(r().tag, Singleton("b") is r(), r().tag)
Singleton._instance = None
print(r())
