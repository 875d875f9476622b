# python: 2.7 3.7 3.9 3.14
import sys


class Base(object):
    __slots__ = ["x"]


class Forgot(Base):
    pass


class Remembered(Base):
    __slots__ = ["y"]


class Repeated(Base):
    __slots__ = ["x", "y"]


for cls in Base, Forgot, Remembered, Repeated:
    obj = cls()
    try:
        obj.z = 1
    except AttributeError as e:
        print(e)
    print("%s %d %d %s" % (cls.__name__, sys.getsizeof(obj), cls.__basicsize__, hasattr(obj, "__weakref__")))
print(type(Base.x))
