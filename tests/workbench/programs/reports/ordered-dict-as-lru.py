# python: 3.7 3.9 3.14
import sys
from collections import OrderedDict


class Page:
    def __init__(self, n):
        self.n = n

    def __del__(self):
        print("evicted", self.n)


class LRU(OrderedDict):
    def __init__(self, limit):
        self.limit = limit
        super().__init__()

    def fetch(self, key):
        if key in self:
            self.move_to_end(key)
        else:
            self[key] = Page(key)
            if len(self) > self.limit:
                self.popitem(last=False)
        return self[key]


cache = LRU(2)
for k in (1, 2, 1, 3, 4):
    cache.fetch(k)
print(list(cache), sys.getsizeof(OrderedDict(a=1)), sys.getsizeof({"a": 1}))
cache.clear()
