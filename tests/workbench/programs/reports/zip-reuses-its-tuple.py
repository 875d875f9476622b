# python: 3.7 3.9 3.14
import sys

pairs = zip(range(3), "abc")
print(len({id(next(pairs)) for _ in range(3)}))
kept = list(enumerate("abc"))
print(len({id(p) for p in kept}), sys.getrefcount(kept[0]))
t = (1, 2, [3])
print(tuple(t) is t, t[:] is t, t + () is t, t * 1 is t, tuple([]) is ())
s = frozenset("ab")
print(frozenset(s) is s, s.copy() is s)
