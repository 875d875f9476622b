# python: 2.7 3.7 3.9 3.14
import gc
import sys


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(self.name)


def enclose(value):
    return lambda: value


def produce(value):
    yield value


# A collection moves what it meets before its holder, which decides the order at exit.
closure = enclose(Noisy("in a closure"))
generator = produce(Noisy("in a generator"))
first = Noisy("replaced")
second = Noisy("second")
gc.collect()
first = Noisy("first")

def keep_own_frame():
    frame = sys._getframe()


keep_own_frame()
print(gc.collect())
print([type(each).__name__ for each in gc.get_referents(enumerate([]))])
