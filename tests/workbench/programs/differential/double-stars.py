# python: 3.7 3.9 3.14
# Python 3.7 evaluates every part of a dict display before it makes the dict.
first = {'a': 1}


def change():
    first['b'] = 2
    return 3


print({**first, 'c': change()})
print({'c': 0, **first, **{'a': 4}})
