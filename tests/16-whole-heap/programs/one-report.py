# python: 3.9
import sys

rows = list(range(1000000))
pools = {id(number) // 4096 for number in rows[::100]}
print("the list: %d MB" % (sys.getsizeof(rows) // 10**6))
print("its ints' pools: %d MB" % (len(pools) * 4096 // 10**6))
