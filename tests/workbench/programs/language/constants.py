# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
from sys import getrefcount, getsizeof

a = 987654
b = 987654
print(a is b, getrefcount(987654))
print(getrefcount(10 ** 18), getrefcount(-123456), getrefcount(2.5), getrefcount('two words'))
print(getrefcount(7 ** 200), getrefcount('ab ' * 3), getrefcount('abc ' * 2000))


def same_number():
    return 987654


def pair():
    return (4321, 'x y')


def with_default(value=55555):
    return getrefcount(value)


c = (4321, 'x y')
d = (4321, 'x y')
print(same_number() is a, pair() is pair(), pair() is c, c is d, c[0] is pair()[0])
print(with_default())
e = 3000 + 3000
f = 6000
print(e is f, repr((0.0, -0.0, 1, 1.0)))


def nested():
    return ((1, 2), 3), (3, (1, 2))


print([x is y for x, y in zip(nested(), nested())])
print(getsizeof([1, 2]), getsizeof([1, 2, 3]), getsizeof([a, a, a]), getsizeof([1, -2, 3 + 4, ()]))
print(getsizeof({1, 2, 3, 4, 5}), getsizeof({a, e, 3, 4, 5}), getsizeof({1: a, 2: a, 3: a}))
for size in 15, 16, 17, 18, 30, 31, 40:
    items = ', '.join(str(n) for n in range(size))
    pairs = ', '.join('%d: a' % n for n in range(size))
    print(size, [getsizeof(eval(text)) for text in ('[%s]' % items, '{%s}' % items, '{%s}' % pairs)])
