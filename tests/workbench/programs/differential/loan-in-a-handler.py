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


def copied_over_a_parameter(other, thing):
    other = thing
    return sys.getrefcount(other)


def second_owner():
    thing = []
    print(copied_over_a_parameter(None, thing))


second_owner()
