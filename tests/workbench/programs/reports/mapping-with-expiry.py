# python: 3.7 3.9 3.14
import time
from collections.abc import MutableMapping


class Expiring(MutableMapping):
    def __init__(self):
        self._data = {}

    def __getitem__(self, key):
        return self._data[key]

    def __setitem__(self, key, value):
        self._data[key] = value
        if len(self) > 2:
            del self[next(iter(self))]

    def __delitem__(self, key):
        del self._data[key]

    def __iter__(self):
        return iter(self._data)

    def __len__(self):
        return len(self._data)


class Token(str):
    def __del__(self):
        print("expired", self)


cache = Expiring()
cache.update(a=Token("A"), b=Token("B"))
cache.setdefault("c", Token("C"))
time.sleep(0.01)
print("a" in cache, list(cache.items()))
cache.clear()
