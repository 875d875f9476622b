# python: 2.7 3.7 3.9 3.14
import gc
import weakref


class Count(int):
    def __add__(self, other):
        return Count(int(self) + other)


class Weight(float):
    pass


class Name(str):
    def __new__(cls, text):
        return str.__new__(cls, text.upper())


class Buffer(bytearray):
    pass


count, weight, name, data = Count("7"), Weight(1.5), Name("ab"), Buffer(b"ab")
results = (count + 1, 1 + count, +count, weight, +weight, name, name + "", name[:], str(name), data[:])
print([(type(result).__name__, str(result)) for result in results])
print(({7: "found"}[count], {"AB": "found"}[name], "%d %.1f %s" % (count, weight, name)))

for value in (count, weight, name, data):
    value.me = value
watchers = [weakref.ref(weight), weakref.ref(data)]
gc.collect()
del count, weight, name, data, value, results
result = None
print([watcher() is None for watcher in watchers])
gc.collect()
print([watcher() is None for watcher in watchers])


class Quantity(object):
    def __int__(self):
        return 3

    def __float__(self):
        return 3.5

    def __abs__(self):
        return "abs"

    def __rdivmod__(self, other):
        return "rdivmod"

    def __format__(self, spec):
        return "<" + spec + ">"


q = Quantity()
print((int(q), float(q), abs(q), divmod(1, q), "%d %.1f" % (q, q), "{:any}".format(q)))
