# python: 2.7 3.7 3.9 3.14
import sys

s = set()
last = 0
for i in range(400):
    s.add(i)
    if sys.getsizeof(s) != last:
        last = sys.getsizeof(s)
        print("{0:4d} items: {1:6d}".format(len(s), last))
while len(s) > 2:
    s.pop()
print(sys.getsizeof(s))
print(sys.getsizeof(s.copy()))
print(sys.getsizeof(frozenset(s)))
s.clear()
print(sys.getsizeof(s))
