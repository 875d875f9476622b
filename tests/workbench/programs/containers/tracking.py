# python: 2.7 3.7 3.9 3.14
# Which tuples and dicts the collector tracks, and the order in which containers visit and drop items.
from __future__ import print_function
import gc

gc.disable()
x = int("1000")
pair = (x, x)
made = [
    pair, (), tuple([x, x]), tuple("ab"), tuple(range(20)), pair + pair, pair * 2, (pair + pair)[1:],
    (pair, x), ((pair, x), x), ([], x), ({}, x), (int, x), {x: x}.popitem(), list({x: x}.items())[0],
    [item for item in {x: x, 1: 1}.items()][1],
    {}, {x: x}, {x: []}, {pair: x}, {x: (pair,)}, {x: []}.copy(), dict({x: x}), dict.fromkeys([x], []),
]
emptied = {1: []}
del emptied[1]
made.append(emptied)
for generation in (0, 1, 2, 2, 2):
    print("".join("T" if gc.is_tracked(item) else "." for item in made))
    gc.collect(generation)

for container in ([1, 2, 3], (1, 2, 3), {"a": 1}, {1: "a", 2: "b"}, iter([1]), iter({1: 2})):
    print(gc.get_referents(container))

log = []


class Noisy(object):
    def __init__(self, number):
        self.number = number

    def __hash__(self):
        return self.number

    def __del__(self):
        log.append(self.number)


def noisy(count=4):
    return [Noisy(number) for number in range(count)]


def cut(items):
    del items[1:3]
    log.append("cut")


def thin(items):
    del items[::-2]
    log.append("thinned")


def overwrite(items):
    items[::2] = [0, 0]
    log.append("overwritten")


for action in [
    lambda: noisy(),
    lambda: tuple(noisy()),
    lambda: {Noisy(n): Noisy(n + 10) for n in (3, 1, 2)},
    lambda: {Noisy(n): Noisy(n + 10) for n in (3, 1, 2)}.clear(),
    lambda: cut(noisy()),
    lambda: thin(noisy()),
    lambda: overwrite(noisy()),
    lambda: sorted([2, 0, 1], key=lambda n: (n, Noisy(n))),
]:
    action()
    print(log)
    del log[:]
