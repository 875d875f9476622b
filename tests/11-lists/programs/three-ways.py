# python: 2.7 3.7 3.9 3.14
import sys

x, y, z = 1, 2, 3
print(sys.getsizeof([]))
print(sys.getsizeof([x, y, z]))
print(sys.getsizeof([each for each in (x, y, z)]))
print(sys.getsizeof(list((x, y, z))))
