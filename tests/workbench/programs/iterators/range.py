# python: 3.7 3.9 3.14
import sys


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print('%s: %s' % (type(error).__name__, error))


r = range(3, 30, 4)
print(r, len(r), r[2], r[-1], r[1:4], r[::-2], r[9:], list(reversed(r)), r.start, r.stop, r.step)
print(7 in r, 8 in r, 7.0 in r, 'a' in r, r.index(11), r.count(11), r.count(12), bool(range(0)))
print(r == range(3, 28, 4), range(0) == range(5, 2), range(1, 2, 9) == range(1, 2), r != r)
print(hash(r) == hash(range(3, 28, 4)), list(range(5, -5, -3)), list(range(True)))
huge = range(2**70, 2**70 + 3)
print(huge, list(huge), huge[-1], type(iter(huge)).__name__, range(2**80)[2**70])
print(sys.getsizeof(r), sys.getsizeof(iter(r)), iter(r).__length_hint__())
stop = int('1000')
before = sys.getrefcount(stop)
held = range(stop)
print(sys.getrefcount(stop) - before, held.stop is stop)
attempt(lambda: range(1, 2, 3, 4))
attempt(lambda: range(1.5))
attempt(lambda: range(1, 2, 0))
attempt(lambda: r[7])
attempt(lambda: r['a'])
attempt(lambda: r.index(8))
attempt(lambda: r.index('a'))
attempt(lambda: len(range(2**70)))
