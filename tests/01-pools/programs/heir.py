# python: 3.9 3.14
import sys

def make(size):
    return b"x" * (size - sys.getsizeof(b""))

a, b, c = make(196), make(206), make(216)
address = id(a)
del a

d, e, f = make(216), make(193), make(208)
print(id(d) == address, id(e) == address, id(f) == address)
