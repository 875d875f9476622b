# python: 2.7 3.7 3.9 3.14
import sys


def steps(make, limit):
    found = []
    for n in range(limit):
        size = sys.getsizeof(make(n))
        if not found or found[-1][1] != size:
            found.append((n, size))
    print(found)


steps(lambda n: set(range(n)), 100)
steps(lambda n: {i for i in range(n)}, 100)
steps(lambda n: frozenset(set(range(n))), 100)
steps(lambda n: set(dict.fromkeys(range(n))), 100)
steps(lambda n: set(range(n)) | set(range(n, 2 * n)), 50)

big = set(range(90000))
print(sys.getsizeof(big))
for i in range(89990):
    big.remove(i)
print(sys.getsizeof(big))
big -= set([1])
print(sys.getsizeof(big))
big.clear()
print(sys.getsizeof(big))
