# python: 2.7 3.7 3.9 3.14
import gc
import sys


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print('%s: %s' % (type(error).__name__, error))


class Squares(object):
    def __len__(self):
        return 3

    def __getitem__(self, index):
        if index >= 3:
            raise IndexError(index)
        return index * index

    def __del__(self):
        print('squares freed')


class Noisy(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print('del ' + self.name)


def describe(iterator):
    held = [type(x).__name__ for x in gc.get_referents(iterator)]
    print((type(iterator).__name__, sys.getsizeof(iterator), held, list(iterator)))


stack = [0, 1, 2, 3]
describe(enumerate('ab', 5))
describe(reversed((1, 2)))
describe(iter(stack.pop, 1))
for make in iter, reversed:
    describe(make(Squares()))
print(reversed('abc').__length_hint__())
print(list(zip('abc', range(2))))
print(list(map(pow, [2, 3], [3, 2])))
print(list(filter(None, [0, 1, '', 'a'])))
print(list(enumerate('ab', start=2**70)))

# The last pair is kept for reuse, and keeps its item alive.
pairs = enumerate(Noisy(name) for name in 'abc')
next(pairs)
print('first dropped')
next(pairs)
print('second dropped')
del pairs
print(len(set(id(pair) for pair in enumerate('abcdef'))))
attempt(lambda: enumerate(1))
attempt(lambda: reversed(1))
attempt(lambda: reversed(set()))
attempt(lambda: iter(1, 2))
attempt(lambda: zip([], 1))
attempt(lambda: map(len))
attempt(lambda: filter(None, 1))
