# python: 2.7 3.7 3.9 3.14
import sys


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print('%s: %s' % (type(error).__name__, error))


class Bag(set):
    pass


class Frozen(frozenset):
    pass


a, b = set([1, 2, 3, 40]), frozenset([3, 40, 500])
print((a | b, b | a, a & b, a - b, b ^ a, set(), frozenset()))
print((a <= a, a < a, a > set([1]), a >= b, a == b, a != b, set(b) == b, a == [1]))
print((a.issubset(range(50)), a.issuperset([1, 2]), a.isdisjoint([7]), a.isdisjoint(b)))
print((a.union([7], (8,)), a.intersection([1, 2], [2]), a.difference([1], [2]), a.intersection()))
print((Bag([1]), Bag(), Frozen([2]), type(Bag([1]) | a), type(Frozen([1]).copy())))
print((frozenset(b) is b, b.copy() is b, frozenset() is frozenset([]), a.copy() is a))
print((hash(b), hash(frozenset()), hash(frozenset([(1, 2), 2.5, -1]))))
nested = set([b])
print(set(b) in nested)
nested.remove(set(b))
print((nested, bool(nested), bool(a), len(a)))
same = a
a |= set([9])
a &= set([1, 2, 9])
a -= set([2])
a ^= set([1, 5])
print((a, a is same))
a ^= a
print(a)
a.__init__([4])
print(a)
attempt(lambda: set().pop())
attempt(lambda: set().remove((1, 2)))
attempt(lambda: set().add([]))
attempt(lambda: [] in set())
attempt(lambda: set(1))
attempt(lambda: set([1], [2]))
attempt(lambda: set() | [])
attempt(lambda: hash(set()))
attempt(lambda: b.add(1))
attempt(lambda: [a.add(x + 1) for x in a])
members = iter(b)
next(members)
print((type(members).__name__, members.__length_hint__(), sys.getsizeof(members)))
