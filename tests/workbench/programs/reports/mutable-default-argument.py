# python: 2.7 3.7 3.9 3.14
import sys


def remember(item, seen=[], index={}):
    seen.append(item)
    index[len(seen)] = item
    return len(seen)


token = object()
for _ in range(6):
    remember(token)
print(sys.getrefcount(token))
print([len(d) for d in remember.__defaults__])
print(remember.__code__.co_varnames)
remember.__defaults__ = ([], {})
print(sys.getrefcount(token))
