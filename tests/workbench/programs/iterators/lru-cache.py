# python: 3.7 3.9 3.14
import functools
import gc
import sys


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print('%s: %s' % (type(error).__name__, error))


class Model:
    def __init__(self, name):
        self.name = name

    @functools.lru_cache(maxsize=2)
    def slow(self, n=0):
        return self.name * n

    def __del__(self):
        print('del', self.name)


for name in 'abc':
    print(Model(name).slow(2))
print(Model.slow.cache_info(), Model.slow.__name__)
kept = Model('d')
print(kept.slow(n=1), kept.slow(n=1), sys.getrefcount(kept))
del kept
Model.slow.cache_clear()
hits, misses, maxsize, size = Model.slow.cache_info()
print(hits, misses, maxsize, size)


@functools.lru_cache(maxsize=None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


print(fib(60), fib.cache_info().hits, fib.__wrapped__(3), sys.getsizeof(fib))
for typed in False, True:
    same = functools.lru_cache(3, typed)(lambda *args: args)
    print([same(*args) for args in [(1, 1), (1.0, 1), (1,), (1.0,), (2,), (1, 1)]], same.cache_info())
attempt(lambda: fib([]))
attempt(lambda: functools.lru_cache('a'))


# A cache of a bound method, kept on the instance, is a cycle that the collector can free.
class Own(Model):
    def __init__(self):
        self.name = 'own'
        self.cached = functools.lru_cache()(self.echo)

    def echo(self, item):
        return item


own = Own()
own.cached(own)
del own
print('dropped')
gc.collect()
print('collected')
