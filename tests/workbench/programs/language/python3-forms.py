# python: 3.7 3.9 3.14
first, *middle, last = *'ab', *[1, 2], *(3,)
print(first, middle, last, [*middle, 0], {**{'a': 1}, 'b': 2, **{'a': 3}}, 1_000, 1..real)
width, text = 7, 'é'
print(f'{text!a:>{width}}|{width:03}|{{}}|{"in" f"{width}"}|{width != 7}|{width:=5}' rf'\{width}')
print('%s|%5r|%-4s|%.2s|100%%' % (width, text, text, 'long'))


def every(a, b=2, *rest, c, d=4, **others):
    return a, b, rest, c, d, others


print(every(1, c=3), every(*[1, 2], 3, *[4], c=5, **{'e': 6}, f=7))


def counter():
    count = 0

    def step():
        nonlocal count
        count += 1
        return count

    return step


def inner():
    return (yield 1)


def delegates():
    yield (yield from inner())


class Base:
    def name(self):
        return 'base'


class Derived(Base):
    size: int = 1
    if size:
        chosen: 'text'
    else:
        skipped: int
    Alias = str

    def name(self, unused: Alias = '') -> int:
        return (lambda: self)() is self, super().name(), __class__.__name__


step, generator = counter(), delegates()
print(step(), step(), step.__qualname__, next(generator), generator.send('back'))
print(Derived().name(), Derived.__annotations__, Derived.name.__annotations__)
try:
    raise KeyError from ValueError('cause')
except KeyError as error:
    print(repr(error.__cause__))
