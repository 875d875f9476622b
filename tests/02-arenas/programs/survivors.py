# python: 2.7 3.7 3.9 3.14
import sys

length = 400 - sys.getsizeof(b"")
rows = [b"x" * length for _ in range(50000)]
survivors = rows[::300]
del rows

size = sum(sys.getsizeof(row) for row in survivors)
mebibytes = {id(row) // 2**20 for row in survivors}
print("%d rows survive, %d KiB in all" % (len(survivors), size // 1024))
print("they are spread over about %d MiB" % round(len(mebibytes), -1))
