# python: 2.7
import functools
import sys


class memoized(object):
    def __init__(self, func):
        self.func = func
        self.cache = {}

    def __call__(self, *args):
        if not self.cache.has_key(args):
            self.cache[args] = self.func(*args)
        return self.cache[args]

    def __get__(self, obj, objtype):
        return functools.partial(self.__call__, obj)


class Maths(object):
    @memoized
    def fib(self, n):
        return n if n < 2 else self.fib(n - 1) + self.fib(n - 2)


m = Maths()
print m.fib(100), type(m.fib(100))
print "references to m:", sys.getrefcount(m) - 1
print "cache:", sys.getsizeof(Maths.__dict__['fib'].cache), "bytes"
