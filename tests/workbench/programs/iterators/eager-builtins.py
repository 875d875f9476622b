# python: 2.7
import sys


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print('%s: %s' % (type(error).__name__, error))


r = xrange(3, 30, 4)
print r, xrange(5), xrange(2, 5), xrange(5, 2), len(r), r[2], r[-1], list(reversed(r)), 7 in r
print sys.getsizeof(r), sys.getsizeof(iter(r)), type(iter(r)), r == xrange(3, 30, 4)
print range(4), range(5, -5, -3), range(2**70, 2**70 + 2), range(0)
print map(None, [1, 2], 'abc'), map(abs, (-1, 2)), map(None, 'ab'), zip(), zip('ab', xrange(9))
print filter(None, (0, 1)), filter(str.isupper, 'aBc'), filter(None, xrange(3)), `filter(None, u'a')`
for n in 0, 1, 5, 9, 20:
    items = range(n)
    made = items, map(abs, items), filter(None, items), zip(items, items)
    unsized = map(abs, (x for x in items)), filter(None, (x for x in items)), zip(x for x in items)
    print map(sys.getsizeof, made + unsized)
attempt(lambda: xrange())
attempt(lambda: xrange(1.5))
attempt(lambda: xrange(1, 2, 0))
attempt(lambda: xrange(2**70))
attempt(lambda: r[7])
attempt(lambda: r[1:2])
attempt(lambda: range(1.5))
attempt(lambda: range(1, 2, 0))
attempt(lambda: range(2**70))
attempt(lambda: map(len))
attempt(lambda: map(len, 1))
attempt(lambda: zip([], 1))
