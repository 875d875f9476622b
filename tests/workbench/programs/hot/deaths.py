# python: 2.7 3.7 3.9 3.14
# Counts, deaths and collections come at the same moments in code that has been translated.
import gc
import sys

log = []


class Noisy(object):
    def __init__(self, name):
        self.name = name

    def __add__(self, other):
        log.append(sys.getrefcount(other))
        return Noisy("sum")

    def __del__(self):
        global kept
        log.append(self.name)
        kept = [self.name]


def churn(shared):
    for _ in range(300):
        del log[:]
        value = Noisy("left") + shared
        value = (Noisy("first").name, Noisy("second") and 1, value.name)
        try:
            [Noisy("lost"), shared, Noisy("key")][shared]
        except TypeError:
            log.append("caught")
    return log[:]


print(churn([]))

kept = []
for turn in range(300):
    kept.append(Noisy("rebinds").name)
print(kept)


def descend(depth):
    return 0 if depth == 0 else 1 + descend(depth - 1)


def fail(depth):
    marker = Noisy(depth)
    return 1 // depth + fail(depth - 1)


print([descend(depth) for depth in (200, 30, 900)])
del log[:]
try:
    fail(150)
except ZeroDivisionError:
    print(len(log))
try:
    descend(5000)
except RuntimeError:
    print("too deep")


def cycles(count):
    for _ in range(count):
        ring = []
        ring.append(ring)
        yield len(ring)


gc.collect()
gc.set_threshold(100)
print(sum(cycles(1000)))
print(gc.collect() < 200)
