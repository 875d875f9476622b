# python: 2.7 3.7 3.9 3.14
import itertools as it
import sys


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print('%s: %s' % (type(error).__name__, error))


class Noisy(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print('del %s' % self.name)


def show(iterator):
    print((type(iterator).__name__, sys.getsizeof(iterator), list(it.islice(iterator, 9))))


def pick(*names):
    return [getattr(it, name) for name in names if hasattr(it, name)]


print((it.count(), it.count(1.5, 2), it.repeat('a'), it.repeat(1, -3)))
show(it.count(10, -3))
show(it.cycle('abcd'))
show(it.cycle([]))
show(it.repeat(7, 2))
show(it.chain('ab', [], (1, 2)))
show(it.chain.from_iterable(['ab', 'c']))
show(it.islice(range(20), 2, 11, 4))
show(it.islice('abc', 1, None))
show(it.takewhile(lambda x: x < 3, [1, 2, 3, 1]))
show(it.dropwhile(lambda x: x < 3, [1, 2, 3, 1]))
show(it.starmap(pow, [(2, 3), [3, 2]]))
show(it.compress('abcde', [1, 0, 1]))
show(it.product('ab', [1, 2]))
show(it.product('ab', repeat=3))
show(it.product())
show(it.permutations('abc'))
show(it.permutations('abc', 4))
show(it.combinations(range(4), 2))
show(it.combinations_with_replacement('abc', 2))
for make in pick('ifilter', 'ifilterfalse', 'filterfalse'):
    show(make(None, [0, 1, 2]))
for make in pick('izip', 'izip_longest', 'zip_longest'):
    show(make('abc', [1]))
for make in pick('imap'):
    show(make(None, 'abc', [1]))
    show(make(max, [1, 5], [3, 3]))
for make in pick('accumulate', 'pairwise'):
    show(make([1, 2, 3, 4]))
for make in pick('accumulate'):
    show(make([1, 3, 2], max))
for make in pick('batched'):
    show(make('abcde', 2))
print([(key, list(group)) for key, group in it.groupby('aabBc', str.lower)])
print([list(group) for key, group in list(it.groupby('aabbc'))])
source = iter(range(10))
print((list(it.islice(source, 0, 5, 3)), next(source)))
attempt(lambda: it.islice([], -1))
attempt(lambda: it.islice([], -1, 2))
attempt(lambda: it.islice([], 0, 2, 0))
attempt(lambda: it.count('a'))
attempt(lambda: it.cycle(1))
attempt(lambda: it.combinations([], -1))

# A cycle keeps all that it has given out.
endless = it.cycle(Noisy(name) for name in 'ab')
print([next(endless).name for i in range(5)])
del endless

# Items wait for the slowest copy, in links of 57.
fast, slow = it.tee(Noisy(n) if n in (0, 56, 57) else n for n in range(200))
for i in range(100):
    next(fast)
for i in range(57):
    next(slow)
print('at the end of a link')
next(slow)
print((sys.getsizeof(fast), len(list(fast)), len(list(it.tee(slow)[1]))))
del fast, slow
print('end')
