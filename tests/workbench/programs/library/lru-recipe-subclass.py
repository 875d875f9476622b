# python: 3.7 3.9 3.14
# The LRU recipe from the documentation of OrderedDict: why does eviction raise KeyError?
from collections import OrderedDict


class LRU(OrderedDict):
    def __init__(self, maxsize=2):
        self.maxsize = maxsize
        super().__init__()

    def __getitem__(self, key):
        print("get", key)
        value = super().__getitem__(key)
        self.move_to_end(key)
        return value

    def __setitem__(self, key, value):
        super().__setitem__(key, value)
        if len(self) > self.maxsize:
            self.popitem(last=False)

    def __delitem__(self, key):
        print("evict", key)
        super().__delitem__(key)


cache = LRU()
try:
    for name in "abc":
        cache[name] = name.upper()
except KeyError as error:
    print("KeyError", error)
print(len(cache), list(cache))
print(cache.setdefault("c", 1), cache.get("c"))
try:
    print(cache.pop("c"))
except KeyError as error:
    print("KeyError", error)
print(list(cache.values()))
