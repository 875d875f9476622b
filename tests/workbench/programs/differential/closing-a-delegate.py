# python: 3.14
import gc

counts = []


def inner():
    try:
        yield
    finally:
        counts.append(gc.get_count()[0])


def outer():
    yield from inner()


def abandon(steps):
    for _ in steps():
        break


for steps in (inner, outer):
    gc.collect()
    abandon(steps)
print(counts)
