# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import sys


class Loud(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(' ', self.name, 'dies')


def locals_and_cells(parameter, captured):
    z = Loud('cell z')
    b = Loud('local b')
    y = Loud('cell y')
    a = Loud('local a')
    lambda: (z, y, captured)


def rebinds_captured(captured):
    lambda: captured
    captured = None
    print('  rebound')


def parallel():
    a, b = Loud('a'), Loud('b')
    a, b = None, len('')
    print('  stored')


def handler_and_else():
    for divisor in (1, 0):
        try:
            1 // divisor
        except ZeroDivisionError:
            caught = Loud('except')
        else:
            passed = Loud('else')


def comprehension():
    [0 for item in [Loud('item')]]
    print('  after the comprehension')


def returns_from_loop():
    try:
        for item in [1, Loud('unread')]:
            return item
    finally:
        print('  finally')


def replaces_with_comprehension():
    result = Loud('old result')
    result = [0 for a, b, c in [(Loud('a'), Loud('b'), Loud('c'))]]


def skips_to_finally():
    try:
        if not sys:
            return
        first = Loud('in try')
    finally:
        second = Loud('in finally')


class Swallows(Loud):
    def __enter__(self):
        pass

    def __exit__(self, *exception):
        return True


def swallowed():
    with Swallows('manager'):
        raise ValueError(Loud('exception'))


def exception_name():
    try:
        raise ValueError(Loud('argument'))
    except ValueError as error:
        pass
    print('  bound:', 'error' in locals())
    if hasattr(sys, 'exc_clear'):
        sys.exc_clear()


print('locals and cells')
locals_and_cells(Loud('parameter'), Loud('captured'))
print('rebinding')
rebinds_captured(*map(Loud, ['captured']))
for function in (parallel, handler_and_else, comprehension, replaces_with_comprehension,
                 returns_from_loop, skips_to_finally, swallowed, exception_name):
    print(function.__name__)
    function()
