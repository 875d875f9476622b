# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import weakref


class Item(object):
    def __init__(self, number):
        self.number = number

    def __hash__(self):
        return self.number

    def __repr__(self):
        return "Item(%d)" % self.number


def attempt(action):
    try:
        print(action())
    except (KeyError, TypeError, RuntimeError) as error:
        print(type(error).__name__, error)


items = list(map(Item, range(5)))
by_key = weakref.WeakKeyDictionary(zip(items, "abcde"))
by_value = weakref.WeakValueDictionary(enumerate(items))
print(sorted(vars(by_value)))
print(by_key[items[1]], by_key.get(Item(9), "none"), 1 in by_key, by_key.pop(items[4]))
print(by_value[1], by_value.get(9), 1 in by_value, by_value.pop(4), by_value.pop(4, "gone"))
print(by_key.setdefault(items[0], "z"), by_value.setdefault(0, items[3]))
stranger = Item(9)
attempt(lambda: by_key[stranger])
attempt(lambda: by_value[9])
attempt(lambda: by_key.get(1))
attempt(lambda: by_value.update(x=1))
print(list(by_key.items()), list(by_value.items()), list(by_key.values()), list(by_value.keys()))
print(by_key.keyrefs()[0], by_value.valuerefs()[0], by_value.data[2].key, type(by_value.data[2]))
print(by_key == by_key.copy(), by_value == dict(by_value), by_value != {}, bool(by_value))
del items[3:], by_key[items[0]], by_value[0]
print(len(by_key), len(by_value), by_key.data, by_value.data)

walk = iter(by_key)
print(next(walk))
del items[2]
print(len(by_key), len(by_key.data), list(walk), len(by_key.data))

items.append(Item(2))
by_value[2] = items[2]
walk = getattr(by_value, "iteritems", by_value.items)()
print(next(walk))
del items[2]
print(len(by_value.data))
print(len(by_value))
attempt(lambda: list(walk))
print(by_key.popitem(), by_value.popitem())
attempt(by_key.popitem)
by_value["again"] = items[0]
by_value.clear()
print(len(by_value))
