# python: 2.7 3.7 3.9 3.14
# The order in which each instruction lets go of its operands.
from __future__ import print_function

deaths = []


class T(object):
    def __init__(self, number):
        self.__dict__["number"] = number

    def __del__(self):
        deaths.append(self.number)

    def anything(self, *others):
        return 0

    __add__ = __iadd__ = __lt__ = __eq__ = __contains__ = __index__ = anything
    __getitem__ = __setitem__ = __delitem__ = __setattr__ = __hash__ = anything


class Same(T):
    def __eq__(self, other):
        return True

    __hash__ = T.anything


def after(name, _=None):
    print(name, deaths)
    del deaths[:]


for _ in range(3):
    after("+", T(1) + T(2))
    after("<", T(1) < T(2))
    after("is", T(1) is T(2))
    after("in", T(1) in T(2))
    after("not in", T(1) not in T(2))
    after("in a list", T(1) in [T(2)])
    after("item", T(1)[T(2)])
    after("slice", T(1)[T(2) : T(3)])
    after("slice of a list", [T(1)][T(2) : T(3)])
    after("dict", len({T(1): T(2), T(3): T(4)}))
    after("repeated key", len({Same(1): T(2), Same(3): T(4)}))
    after("set", len({T(1), T(2), T(3)}))
    T(2)[T(3)] = T(1)
    after("store item")
    T(2)[T(3) : T(4)] = T(1)
    after("store slice")
    T(2).name = T(1)
    after("store attribute")
    del T(1)[T(2)]
    after("delete item")
    del T(1)[T(2) : T(3)]
    after("delete slice")
    T(1)[T(2)] += T(3).number
    after("+=")
