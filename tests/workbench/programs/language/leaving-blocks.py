# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import sys


class Manager(object):
    def __init__(self, name, swallows=False):
        self.name, self.swallows = name, swallows

    def __enter__(self):
        return self.name, 0

    def __exit__(self, kind, value, traceback):
        print(' exit', self.name, kind and kind.__name__)
        return self.swallows


def leave(how):
    for turn in range(2):
        try:
            with Manager('outer', how == 'swallow') as (name, _), Manager('inner'):
                try:
                    raise KeyError(turn)
                except (IndexError, KeyError) as error:
                    if how == 'break':
                        break
                    elif how == 'continue':
                        continue
                    elif how == 'return':
                        return [name, turn]
                    raise
        finally:
            print(' finally', turn)
    else:
        return 'exhausted'


def overrides():
    for _ in [1]:
        try:
            return [1]
        finally:
            for _ in [2]:
                try:
                    raise ValueError
                finally:
                    return [2]


def cancels():
    while True:
        try:
            return [1]
        finally:
            break
    return 'cancelled'


def paused():
    try:
        sent = yield 1
        yield sent
    finally:
        print(' closed')


for how in 'break', 'continue', 'return', 'swallow', 'raise':
    try:
        print(how, leave(how))
    except KeyError:
        print(how, repr(sys.exc_info()[1].args))
print(overrides(), cancels())
generator = paused()
print(next(generator), generator.send('sent'))
del generator
try:
    assert 1 > 2, 'message'
except AssertionError as error:
    print(error)
