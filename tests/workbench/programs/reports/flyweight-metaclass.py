# python: 3.7 3.9 3.14
import weakref


class Cached(type):
    def __init__(cls, *args, **kwargs):
        super().__init__(*args, **kwargs)
        cls.__cache = weakref.WeakValueDictionary()

    def __call__(cls, *args):
        try:
            return cls.__cache[args]
        except KeyError:
            obj = cls.__cache[args] = super().__call__(*args)
            return obj


class Colour(metaclass=Cached):
    def __init__(self, name):
        print("creating", name)


red = Colour("red")
print(red is Colour("red"))
del red
Colour("red")
print(len(Colour._Cached__cache))
