# python: 3.7 3.9 3.14
import gc
import sys
from collections import OrderedDict, namedtuple

d = OrderedDict([("a", 1), ("b", 2)], c=3)
print(d, OrderedDict(), d.keys(), d.values(), d.items(), list(reversed(d)))
d.move_to_end("a")
d.move_to_end("c", last=False)
print(list(d), d == dict(d), d == OrderedDict(sorted(d.items())), d.copy() == d, type(d.copy()))
print(d.popitem(last=False), d.popitem(), d.pop("b"), d.setdefault("z", 0), d)
print([sys.getsizeof(OrderedDict.fromkeys(range(n))) for n in (0, 1, 5, 6, 11, 100)])
for action in (OrderedDict().popitem, lambda: d.move_to_end(1), lambda: [d.pop(key) for key in d]):
    d.update(x=1, y=2)
    try:
        action()
    except Exception as error:
        print(type(error).__name__, error)


class Recent(OrderedDict):
    def __setitem__(self, key, value):
        super().__setitem__(key, value)
        self.move_to_end(key)
        if len(self) > 2:
            self.popitem(last=False)


print(Recent(zip("abac", range(4))))
print(namedtuple("Point", "x y", defaults=[0])(1)._asdict())
gc.collect()
d["self"] = d
print(d)
del d
print(gc.collect())
