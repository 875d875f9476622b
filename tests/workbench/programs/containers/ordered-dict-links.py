# python: 3.7 3.9 3.14
# An OrderedDict's order is a list beside the table. Each place in it holds its key.
import copy
import gc
import sys
from collections import Counter, OrderedDict, namedtuple


class Noisy:
    def __init__(self, name):
        self.name = name

    def __repr__(self):
        return self.name

    def __del__(self):
        print("del", self.name)


def moved(kind=OrderedDict):
    result = kind((Noisy("k%d" % n), Noisy("v%d" % n)) for n in range(3))
    result.move_to_end(list(result)[2], last=False)
    return result


class Child(OrderedDict):
    pass


for kind in OrderedDict, Child:
    order = moved(kind)
    print(order, list(dict.keys(order)), sys.getrefcount(next(iter(order))))
    print([item for item in gc.get_referents(order) if isinstance(item, Noisy)])
    del order
moved().clear()
gc.collect()
order = moved()
order["self"] = order
del order
print(gc.collect())

order = OrderedDict.fromkeys("abcd", 0)
size = sys.getsizeof(order)
for key in "abcdabdc" * 5:
    order.move_to_end(key, last=key < "c")
print(sys.getsizeof(order) == size, list(order.items()), list(reversed(order.values())))
print(dict(order), {**order}, (lambda **named: named)(**order), order.copy(), copy.deepcopy(order))
print(order.pop("a"), order.pop("z", default=1), order.popitem(last=False), order.setdefault("e"))
del order["d"]
print(order, order == OrderedDict(e=None, b=0), order == dict(e=None, b=0))
if sys.version_info >= (3, 9):
    order |= [("f", 1)]
    print(order)

for change in "move_to_end('a')", "move_to_end('c')", "pop('b')", "update(a=1)":
    order = OrderedDict.fromkeys("abc")
    try:
        for key in order:
            eval("order." + change)
    except RuntimeError as error:
        print(change, error)
order = OrderedDict(a=1)
for key in order:
    del order[key]

dict.__setitem__(order, "hidden", 1)
print(len(order), list(order))


class OrderedCounter(Counter, OrderedDict):
    pass


counts = OrderedCounter("abracadabra")
del counts["b"], counts["z"]
counts.move_to_end("d", last=False)
print(list(counts.items()), list(OrderedCounter(dict(x=1, y=2))), list(Counter(counts)))
print(list(namedtuple("Point", "x y")(1, 2)._asdict().items()))


class Recording(type):
    @classmethod
    def __prepare__(cls, name, bases):
        return OrderedDict()

    def __new__(cls, name, bases, namespace):
        print([key for key in namespace if not key.startswith("__")])
        return super().__new__(cls, name, bases, namespace)


class Recorded(metaclass=Recording):
    b = a = c = 1
    del a


print(Recorded.b)

kept = [OrderedDict(a=None, b=None) for _ in range(200)]
before = sys.getallocatedblocks()
kept += [OrderedDict(a=None, b=None) for _ in range(200)]
print(round((sys.getallocatedblocks() - before) / 200), gc.is_tracked(kept[0]))

order = OrderedDict.fromkeys(range(20000))
for key in range(20000):
    order.move_to_end(key, last=False)
print(next(iter(order)))
