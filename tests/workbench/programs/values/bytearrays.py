# python: 2.7 3.7 3.9 3.14
import sys


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))


data = bytearray()
capacities = []
for byte in range(60):
    data.append(byte)
    capacities.append(data.__alloc__())
print(sorted(set(capacities)))
del data[10:]
print((data, data.__alloc__(), sys.getsizeof(data)))
print([sys.getsizeof(bytearray(source)) for source in (0, 10**6, b"abc", [1, 2, 3], iter([1, 2, 3]))])

data = bytearray(b"hello")
alias = data
data[0] = 72
data += b" world"
data[5:6] = b", "
data.insert(0, 62)
data.extend([33, 33])
print((alias, data.pop(), data[1], data[::-3], data.upper().split(), 72 in data, data == b"x"))
data *= 2
del data[::2]
print((list(data), data * 2, bytes(bytearray(3))))
attempt(lambda: data[99])
attempt(lambda: data.append(256))
attempt(lambda: hash(data))
attempt(lambda: bytearray(-1))
attempt(lambda: bytearray().pop())
