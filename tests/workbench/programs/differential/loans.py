# python: 2.7 3.7 3.9 3.14
import sys


def after_except(item):
    try:
        int()
    except ValueError:
        pass
    return sys.getrefcount(item)


def after_bare_except(item):
    try:
        int()
    except:
        pass
    return sys.getrefcount(item)


def after_reraise(item):
    try:
        int()
    except ValueError:
        raise
    return sys.getrefcount(item)


def after_if_in_try(item):
    try:
        if sys:
            int()
    except ValueError:
        pass
    return sys.getrefcount(item)


def after_else_in_try(item):
    try:
        if sys:
            int()
        else:
            str()
    except:
        pass
    return sys.getrefcount(item)


def after_endless_loop(item):
    while True:
        if sys:
            break
    return sys.getrefcount(item)


def in_handler(item):
    try:
        raise ValueError
    except ValueError:
        return sys.getrefcount(item)
    return sys.getrefcount(item)


for function in [
    after_except,
    after_bare_except,
    after_reraise,
    after_if_in_try,
    after_else_in_try,
    after_endless_loop,
    in_handler,
]:
    print("%s %d" % (function.__name__, function([])))
