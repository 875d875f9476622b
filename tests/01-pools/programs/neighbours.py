# python: 2.7 3.7 3.9 3.14
import sys

for size in (64, 65, 72, 80, 81, 512):
    length = size - sys.getsizeof(b"")
    objects = [b"x" * length for _ in range(200)]
    addresses = sorted(id(each) for each in objects)
    gap = min(high - low for low, high in zip(addresses, addresses[1:]))
    print("objects of %d bytes lie %d apart" % (size, gap))
