# python: 2.7 3.7 3.9 3.14
import functools
import gc
import operator as op
import sys
import time


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print('%s: %s' % (type(error).__name__, error))


class Point(object):
    def __init__(self, x):
        self.x = x
        self.me = self

    def scale(self, by, plus=0):
        return self.x * by + plus


p = Point(2)
print((op.attrgetter('x')(p), op.attrgetter('me.me.x', 'x')(p), op.methodcaller('scale', 3, plus=1)(p)))
print((op.itemgetter(1)('abc'), op.itemgetter(2, 0)('abc'), op.itemgetter((1, 2))({(1, 2): 3})))
print([repr(getter).split(' at ')[0] for getter in (op.attrgetter('a', 'b'), op.itemgetter(1))])
print([f(7, 2) for f in (op.add, op.sub, op.mul, op.truediv, op.floordiv, op.mod, op.pow, op.and_)])
print([f(7, 2) for f in (op.lt, op.ge, op.eq, op.is_, op.is_not, op.ixor, op.lshift, op.or_)])
print([f(-3) for f in (op.neg, op.abs, op.invert, op.not_, op.truth, op.index)])
print((op.contains([1], 1), op.countOf('aba', 'a'), op.indexOf('aba', 'b'), op.concat([1], [2])))
print([hasattr(op, name) for name in ('div', 'matmul', 'length_hint', 'call')])
attempt(lambda: op.attrgetter(1)(p))
attempt(lambda: op.attrgetter('y')(p))
attempt(lambda: op.indexOf('a', 'b'))

print((functools.reduce(op.mul, range(1, 6)), functools.reduce(op.add, [], 'start')))
attempt(lambda: functools.reduce(op.add, []))
attempt(lambda: functools.reduce(op.add, 1))
double = functools.partial(p.scale, 2, plus=5)
print((double(), double(plus=1), double.args, double.keywords, sys.getsizeof(double)))
print(functools.partial(functools.partial(max, 1), 2).args)
attempt(lambda: functools.partial(1))
print(sorted([3, 1, 2], key=functools.cmp_to_key(lambda a, b: b - a)))


def logged(function):
    @functools.wraps(function)
    def wrapper(*args):
        return function(*args)

    return wrapper


@logged
def greet():
    """Says hello."""


print((greet.__name__, greet.__doc__, hasattr(greet, '__wrapped__')))


@functools.total_ordering
class Rank(object):
    def __init__(self, n):
        self.n = n

    def __eq__(self, other):
        return self.n == other.n

    def __ne__(self, other):
        return self.n != other.n

    def __le__(self, other):
        return self.n <= other.n


print([(Rank(1) < Rank(n), Rank(1) > Rank(n), Rank(1) >= Rank(n)) for n in range(3)])

# A partial of a bound method, stored on its instance, is a cycle.
gc.collect()
q = Point(1)
q.me = functools.partial(q.scale, 2)
del q
print(gc.collect())

start = time.time()
time.sleep(0.05)
print((0.05 <= time.time() - start < 5, hasattr(time, 'clock'), hasattr(time, 'perf_counter')))
