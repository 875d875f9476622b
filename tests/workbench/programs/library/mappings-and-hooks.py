# python: 3.7 3.9 3.14
import atexit
import sys
from collections import UserDict
from collections.abc import Iterable, Mapping, MutableMapping


class Defaults(UserDict):
    def __missing__(self, key):
        return key * 2


class Incomplete(MutableMapping):
    def __len__(self):
        return 0


table = Defaults({1: 2})
table.update([(3, 4)], five=6)
print(table, table[9], table.pop(1), table.popitem(), table.setdefault("six", 7), table.items())
print(list(table.values()), table == {3: 4, "five": 6}, dict(table), table.get(8))
print(isinstance(table, Mapping), isinstance(table, Iterable), isinstance(table, dict))
try:
    Incomplete()
except TypeError as error:
    print(error)
atexit.register(print, "never")
atexit.unregister(print)
