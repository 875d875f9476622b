# python: 2.7 3.7 3.9 3.14
# The methods, operators and errors of lists, tuples and dicts.
from __future__ import print_function
import sys


def execute(source, names):
    exec(source, names)


def attempt(source):
    names = {"l": [3, 1, 2, 1], "t": (3, 1, 2, 1), "d": {1: "a", 2: "b"}, "sys": sys}
    try:
        if source.startswith("!"):
            execute(source[1:], names)
            result = [names[name] for name in "ld"]
        else:
            result = eval(source, names)
        print(source, "->", repr(result))
    except Exception as error:
        print(source, "raises", type(error).__name__, error)


for line in """
l[-1], l[1:], l[::-1], l[5:], l[-9:2], l[True], t[-1], t[1:], t[::2], t[:] is t, t * 1 is t, t + () is t
l + l, l * 2, 2 * l, l * -1, t + t, t * 0, 2 * t, (1,), (), tuple(t) is t, tuple() is (), list("ab")
l.index(1), l.index(1, 2), l.index(1, -1, 9), l.count(1), t.index(2), t.count(7), 2 in l, 5 in t
l < [3, 2], l == l[:], l != t, t <= t, t > (3, 1), [[1]] == [[1]], [] < [0], d == dict(d), d != {}
hash(t) == hash(tuple(l)), hash((1, (2, 3))), hash(())
l[4]
t[-5]
l["a"]
t[None]
l[2 ** 70]
l[::0]
l + t
t + l
l * 1.5
l * 2 ** 61
l.index(9)
t.index(9)
l.remove(9)
l.pop(4)
[].pop()
l.append()
list(1)
tuple(1)
hash(l)
!l[4] = 0
!del l[4]
!t[0] = 0
!l[1:3] = "xyz"
!l[3:1] = l
!l[::2] = "xy"
!l[::2] = "xyz"
!l[::-1] = l
!l[:] = 1
!l[::2] = 1
!del l[::-3]
!l.insert(-9, 0); l.insert(9, 0); l.insert(-1, 7)
!l += l; l += "a"; l *= 2
!l *= 0
!l += 1
!l.reverse(); l.pop(0); l.remove(1)
!l.sort(reverse=True)
!l.append(l); d[3] = d; d[4] = (l,)
!l.__init__(t[:2]); d.__init__(x=1)
!l.sort(key=lambda item: l.append(0) or item)
sorted("bAaB", key=str.lower), sorted("bAaB", key=str.lower, reverse=True)
sorted(range(200), key=lambda n: n * 7 % 10)[::23]
sorted([(1, "b"), (0, "c"), (1, "a")])
sorted(l, lambda a, b: b - a)
list(reversed(l)), list(reversed(t)), iter(l).__length_hint__(), int(reversed(l).__length_hint__())
[type(x).__name__ for x in (iter(l), reversed(l), iter(t), iter(d), d.keys(), iter(d.values()))]
[sys.getsizeof(x) for x in (iter(l), reversed(l), iter(t), iter(d), d.items())]
l.__sizeof__(), t.__sizeof__(), d.__sizeof__()
l.copy(), l.clear(), l
d[1], d.get(3), d.get(3, 4), d.setdefault(1), d.setdefault(5, 6), d.pop(2), d.pop(2, 0), d.popitem(), d
d.keys(), d.values(), d.items(), len(d.items()), (1, "a") in d.items(), "b" in d.values(), 3 in d.keys()
dict([(1, 2), "ab"], c=3), dict(d, x=1), dict.fromkeys(t), dict.fromkeys("ab", 0), {1: 1, 1.0: 2, True: 3}
dict(one=1, two=2, three=3, four=4, five=5, six=6, seven=7), {"__proto__": 1, "constructor": 2}
{word: len(word) for word in "the quick brown fox jumps over a lazy dog and -1".split()}
dict.fromkeys([-1, -2, 2 ** 40, 2 ** 40 + 8, -2 ** 35, 8, 16, 0.5, (1, 2)])
d[3]
d[(1, 2)]
d[[]]
d.get(([],))
d.pop(3)
{}.popitem()
dict(1)
dict([1])
dict(["abc"])
dict(d, d)
!del d[3]
!d.update({3: 4}, x=1); d.update([(1, 0)])
!for key in d: d[key + 10] = 0
!for key in d: d[key] = 0
!d |= [(3, 4)]
d | {1: 0, 5: 6}
d < {1: "a", 2: "c"}, d < {0: 0}, d > {0: 0, 1: 1}
list(reversed(d.items())), list(reversed(d.values()))
d.keys() & [1, 5], d.keys() | {7}, [1, 5] - d.keys(), d.keys() ^ {1, 3}, d.items() - {(1, "a")}
d.keys() == {1, 2}, d.keys() < {1, 2, 3}, d.items() >= {(1, "a")}, d.keys() != d.keys()
d.keys().isdisjoint([3])
d.has_key(1), list(d.iteritems()), list(d.itervalues()), d.viewkeys() & {1}, d.viewitems()
""".strip().split("\n"):
    attempt(line)


class Stack(list):
    def __getitem__(self, index):
        return ("item", list.__getitem__(self, index))


class Pair(tuple):
    def __new__(cls, first, second):
        return tuple.__new__(cls, (first, second))


class Counts(dict):
    def __missing__(self, key):
        return 0


class Mapping(object):
    size = 1

    def keys(self):
        return ["k"]

    def __getitem__(self, key):
        return key * 2


stack, pair, counts = Stack("ab"), Pair(1, 2), Counts(a=1)
counts["b"] += 1
print(stack[0], stack, type(stack + stack), pair, type(pair[:]), counts, counts.get("c"))
print(type(counts.copy()), type(Counts.fromkeys("a")), dict(Mapping()), Mapping.__dict__["size"])
print([sys.getsizeof(x) for x in (stack, pair, counts)], "size" in Mapping.__dict__)


class Meddler(object):
    """Empties the container that is comparing it."""

    def __init__(self, victim):
        self.victim = victim

    def __hash__(self):
        return 1

    def __eq__(self, other):
        self.victim.__init__() if isinstance(self.victim, list) else self.victim.clear()
        return False


items, table = [], {}
items += [Meddler(items), Meddler(items)]
table[Meddler(table)] = 1
print(0 in items, items, table.get(Meddler({})), table)
