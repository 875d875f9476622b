# python: 2.7 3.7 3.9 3.14
# Each builtin type lets go of its parts in an order of its own.
import functools
import itertools
import sys

deaths = []


class Part(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        deaths.append(self.name)

    def __call__(self):
        pass

    def __iter__(self):
        return self

    __next__ = next = __call__


def labelled(owner):
    owner.label = Part("attribute")
    return owner


def chained():
    error = labelled(ValueError(Part("argument")))
    error.__context__ = KeyError(Part("context"))
    error.__cause__ = KeyError(Part("cause"))
    return error


def show(make, *names):
    make(*[Part(name) for name in names])
    print(deaths)
    del deaths[:]


show(slice, "start", "stop", "step")
show(lambda f, a, k: labelled(functools.partial(f, a, k=k)), "function", "argument", "keyword")
for kind in itertools.starmap, itertools.takewhile, itertools.dropwhile:
    show(kind, "function", "iterator")
if sys.version_info >= (3,):
    for kind in map, filter, itertools.filterfalse:
        show(kind, "function", "iterator")
    show(lambda function: labelled(classmethod(function)), "function")
    show(chained)
