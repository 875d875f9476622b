# python: 3.7 3.9 3.14
import sys
from gc import get_referents
from types import FunctionType, ModuleType

SKIP = type, ModuleType, FunctionType


def footprint(obj):
    seen, size, todo = set(), 0, [obj]
    while todo:
        fresh = []
        for o in todo:
            if not isinstance(o, SKIP) and id(o) not in seen:
                seen.add(id(o))
                size += sys.getsizeof(o)
                fresh.append(o)
        todo = get_referents(*fresh)
    return size


class User:
    def __init__(self):
        self.name = "ann"
        self.scores = [1.0, 2.0]


print(footprint([[0] * 3] * 3), footprint({1: "a", 2: "b"}), footprint({"k": {1, 2}}), footprint(User()))
