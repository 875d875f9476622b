# python: 3.9 3.14
import gc
import sys


class Link:
    freed = 0

    def __init__(self, rest):
        self.rest = rest

    def __del__(self):
        Link.freed += 1


head = None
for _ in range(20_000):
    head = Link(head)
print(f"{sys.getsizeof(head) * 20_000 / 1024:,.1f} KiB")
head = None
print(Link.freed, gc.garbage)
