# python: 2.7 3.7 3.9 3.14
import sys


class Foo:
    def __del__(self):
        sys.stdout.write("Foo.__del__\n")


x = Foo()
y = x
x.__del__()
print(sys.getrefcount(y))
del x
print(sys.getrefcount(y))
holder = {"k": (y, [y])}
print(sys.getrefcount(y))
del y
holder.popitem()
try:
    y
except NameError as e:
    print(e)
