# python: 2.7 3.7 3.9 3.14
import sys

def capacity(items):
    return (sys.getsizeof(items) - sys.getsizeof([])) // 8

items = []
identity = id(items)
seen = []
for number in range(100):
    items.append(number)
    if capacity(items) not in seen:
        seen.append(capacity(items))
print(seen)
print(id(items) == identity)
