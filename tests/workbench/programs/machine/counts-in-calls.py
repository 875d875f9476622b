# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import sys
from sys import getrefcount


class Probe(object):
    def __init__(self):
        print("init", getrefcount(self))

    def method(self):
        return getrefcount(self)

    @property
    def value(self):
        return getrefcount(self)

    def __getitem__(self, key):
        return getrefcount(self), getrefcount(key)

    def __del__(self):
        print("del", getrefcount(self))


def direct(thing):
    return getrefcount(thing)


def aliased(thing):
    other = thing
    return getrefcount(thing)


def captured(thing):
    return (lambda: getrefcount(thing))()


def paused(thing):
    yield getrefcount(thing)


def second(first, count):
    return count


def main():
    probe = Probe()
    print("local", sys.getrefcount(probe))
    print("direct", direct(probe), direct(thing=probe), direct(*[probe]))
    print("aliased", aliased(probe))
    print("captured", captured(probe))
    print("generator", next(paused(probe)))
    print("waiting on the stack", second(probe, getrefcount(probe)))
    print("across a branch", second(probe, getrefcount(probe) if probe else 0))
    print("method", probe.method())
    bound = probe.method
    print("bound", bound())
    del bound
    print("property", probe.value)
    key = []
    print("item", probe[key])


main()
