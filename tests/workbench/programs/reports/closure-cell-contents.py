# python: 3.7 3.9 3.14
import sys


class Blob:
    def __del__(self):
        print("blob freed")


def make():
    used, unused = Blob(), Blob()

    def inner():
        return used

    return inner


f = make()
print(f.__code__.co_freevars, [type(c.cell_contents).__name__ for c in f.__closure__])
print(sys.getrefcount(f()))
f.__closure__[0].cell_contents = None
print("end")
