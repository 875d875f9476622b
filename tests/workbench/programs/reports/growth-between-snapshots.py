# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc
import operator
from collections import defaultdict


class Task(object):
    pending = []

    def __init__(self):
        self.result = Result()
        Task.pending.append(self.done)

    def done(self):
        pass


class Result(object):
    pass


def snapshot():
    counts = defaultdict(int)
    for o in gc.get_objects():
        if isinstance(o, (Task, Result)):
            counts[o.__class__.__name__] += 1
    return counts


old = snapshot()
for batch in (3, 4):
    [Task() for _ in range(batch)]
    new = snapshot()
    for name, count in sorted(new.items(), key=operator.itemgetter(0)):
        print("%-8s %3d %+d" % (name, count, count - old[name]))
    old = new
