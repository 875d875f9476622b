# python: 2.7 3.7 3.9 3.14
from __future__ import print_function

x = 'global'
__proto__ = constructor = 'ordinary names'


def outer(x):
    class Inner(object):
        "Two\n    lines."
        seen = x
        y = 'class'
        __private = [x for _ in range(2)]

        def method(self, __argument=1):
            return x, self.__private, sorted(name for name in locals() if 'argument' in name)

    return Inner


def leaks():
    x = 'local'
    functions = [lambda: x for x in range(3)]
    return x, [function() for function in functions], {x for x in 'a'} == {'a'}


def declares():
    global made
    made = [(a, b) for a in range(3) if a for b in range(a) if b != 5]


def fails_inside():
    item = 'kept'
    try:
        [1 // item for item in (1, 0)]
    except ZeroDivisionError:
        return item


def early_iterable():
    source = [1, 2]
    generator = (item * factor for item in source)
    source, factor = [], 10
    return list(generator)


Inner = outer('cell')
print(Inner.seen, Inner().method(), repr(Inner.__doc__), Inner._Inner__private)
print(leaks(), declares(), made, fails_inside(), early_iterable(), __proto__)
print([x for x in 'ab'], x)
print(sorted(name for name in vars(Inner) if name.startswith('__')))
