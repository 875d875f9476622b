# python: 3.9 3.14
import sys


def inside_a_handler(thing):
    try:
        raise KeyError
    except KeyError:
        return sys.getrefcount(thing)


def owner():
    thing = []
    print(inside_a_handler(thing), inside_a_handler([]))


owner()
