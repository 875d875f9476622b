# python: 3.7 3.9 3.14
import sys
from collections import namedtuple
from types import SimpleNamespace

Point = namedtuple("Point", "x y z")


class Slotted:
    __slots__ = "x", "y", "z"

    def __init__(self, x, y, z):
        self.x, self.y, self.z = x, y, z


rows = [(1, 2, 3), Point(1, 2, 3), Slotted(1, 2, 3), dict(x=1, y=2, z=3), SimpleNamespace(x=1, y=2, z=3)]
for row in rows:
    print(type(row).__name__.ljust(16), sys.getsizeof(row))
print(rows[-1], sys.getsizeof(vars(rows[-1])))
