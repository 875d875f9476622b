# python: 2.7 3.7 3.9 3.14
import sys

squares = [n * n for n in range(1000)]
lazy = (n * n for n in range(1000))
print(sys.getsizeof(squares))
print(sys.getsizeof(lazy))
print(sys.getsizeof(range(1000)))
print(sys.getsizeof(iter(squares)))
print(sys.getsizeof(set(squares)))
