# python: 2.7 3.7 3.9 3.14
import collections
import gc
import sys
import weakref


class Slotted(object):
    __slots__ = ()


class Wide(object):
    def __init__(self):
        self.a = self.b = self.c = self.d = self.e = self.f = None


print([sys.getsizeof(each) for each in (int, Slotted, Wide)])
Wide()
print(sys.getsizeof(Wide))
watcher = weakref.ref(collections.namedtuple("Row", "a b"))
print(watcher() is None)
gc.collect()
print(watcher() is None)
print([sys.getsizeof(1j), 1 + 2j, -1.5j, complex(1, -1) - 1, 1j == 1j])
for repeated in ([0], (0,), "a"):
    try:
        repeated * 10 ** 12
    except MemoryError:
        print("no room")
