# python: 3.7 3.9 3.14
# Structures that remember something between calls, to stay quick, must not answer from stale notes.
import functools
import sys
from collections import OrderedDict, deque

state = 1


def pick(limit):
    global state
    state = state * 48271 % 2147483647
    return state % limit


ring, order, seen = deque(), OrderedDict(), []
for step in range(1500):
    action = pick(9 if step % 300 < 150 else 14)
    if action < 5 or not order:
        (ring.append if action % 2 else ring.appendleft)(step)
        order[step] = None
    elif action == 5:
        ring.rotate(pick(7) - 3)
        order.move_to_end(list(order)[pick(len(order))], pick(2))
    else:
        seen.append(ring.pop() if action % 2 else ring.popleft())
        seen.append(order.popitem(action % 3)[0])
    seen.extend([next(iter(order), 0), next(reversed(order), 0)])
print(hash(sum(item * index for index, item in enumerate(seen))), list(ring), list(order))

misses = []
cached = functools.lru_cache(4)(misses.append)
for _ in range(40):
    cached(pick(7))
print(misses, cached.cache_info())


class HighBits:
    comparisons = 0

    def __init__(self, number):
        self.number = number

    def __hash__(self):
        return self.number << 32

    def __eq__(self, other):
        HighBits.comparisons += 1
        return self.number == other.number


table = {HighBits(number): number for number in range(200)}
print(HighBits.comparisons, table[HighBits(150)], table.copy()[HighBits(7)], HighBits.comparisons)

text = "a\U0001f600b,\U0001f600\U0001f600,c"
print([text.find(",", start) for start in range(9)], text.rfind("\U0001f600", 0, 5))
print(text.count("\U0001f600", 2), text.startswith("b", 2), text.endswith("\U0001f600", 0, 6))

buffer = bytearray(b"abc")
view = memoryview(buffer)
print(buffer.find(b"z"))
view[1] = 122
print(buffer.find(b"z"))
del view
buffer.pop()
print(buffer.endswith(b"z"), buffer)

for _ in range(3):
    names = [sys.intern("name %d" % number) for number in range(300)]
    print(all(sys.intern("name %d" % number) is names[number] for number in range(300)))
    del names

items = list(range(6))
items[1:3] = "ab"
items[2:2] = range(1500)
items[1:1499] = "xyz"
print(items)
