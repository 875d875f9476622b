# python: 2.7 3.7 3.9 3.14
import sys

print(sys.getsizeof(()))
print(sys.getsizeof((1, 2, 3, 4)))
print(sys.getsizeof(tuple([1, 2, 3, 4])))
