# python: 3.7 3.9 3.14
import sys
from collections import deque


class Frame:
    def __init__(self, n):
        self.n = n

    def __del__(self):
        print("drop", self.n, end="; ")


history = deque(maxlen=3)
for n in range(6):
    history.append(Frame(n))
print([f.n for f in history])
history.clear()
print()
print([sys.getsizeof(deque(range(n))) for n in (0, 1, 64, 200)])
