# python: 3.7 3.9 3.14
from itertools import islice, tee


class Chunk:
    alive = 0

    def __init__(self):
        Chunk.alive += 1

    def __del__(self):
        Chunk.alive -= 1


def source():
    while True:
        yield Chunk()


fast, slow = tee(source())
for _ in islice(fast, 200):
    pass
print("buffered:", Chunk.alive)
next(islice(slow, 150, None))
print("caught up a bit:", Chunk.alive)
del slow
print("dropped:", Chunk.alive)
