# python: 3.7 3.9 3.14
import gc

events = []


def watch(phase, info):
    events.append((phase, dict(info), gc.collect()))


def broken(phase, info):
    raise ValueError(phase)


gc.collect()
before = gc.get_stats()
gc.callbacks.extend([broken, watch])
cycle = []
cycle.append(cycle)
del cycle
print(gc.collect(1))
gc.callbacks.clear()
for event in events:
    print(event)
for old, new in zip(before, gc.get_stats()):
    print({key: new[key] - old[key] for key in new})
