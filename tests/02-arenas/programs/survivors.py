# python: 2.7 3.7 3.9 3.14
import sys

length = 400 - sys.getsizeof(b"")
rows = [b"x" * length for _ in range(50000)]
survivors = rows[::300]
del rows

size = sum(sys.getsizeof(row) for row in survivors)
print("%d rows survive, %d KiB in all" % (len(survivors), size // 1024))

addresses = sorted(id(row) for row in survivors)
gaps = sorted(high - low for low, high in zip(addresses, addresses[1:]))
typical = gaps[len(gaps) // 2]
print("they lie about %d KiB apart" % round(typical / 1024.0))
