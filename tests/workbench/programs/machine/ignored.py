# python: 2.7 3.7 3.9 3.14
# record: stderr
import weakref


class Faulty(object):
    def __del__(self):
        raise ValueError("in a finalizer")


class Missing(object):
    def __del__(self):
        self.nothing


class Plain(object):
    pass


def callback(reference):
    raise KeyError("in a callback")


def stubborn():
    try:
        yield 1
    finally:
        raise TypeError("in a generator")


Faulty()
Missing()
target = Plain()
reference = weakref.ref(target, callback)
del target
generator = stubborn()
next(generator)
del generator
print("carried on")
