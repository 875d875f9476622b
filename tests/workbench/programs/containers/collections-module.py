# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc
import sys
from collections import defaultdict, deque, namedtuple


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


groups = defaultdict(list, {0: []})
for n in range(5):
    groups[n % 3].append(n)
print(groups, groups.copy() == groups, groups.get(7), groups.default_factory, sys.getsizeof(groups))
groups.default_factory = None
attempt(lambda: groups[7])
attempt(lambda: defaultdict(1))

queue = deque("abc", maxlen=4)
queue.append("d")
queue.append("e")
queue.appendleft("z")
queue.rotate(-1)
print(queue, queue[0], queue[-1], len(queue), "z" in queue, queue.maxlen, list(reversed(queue)))
queue.remove("c")
queue.extendleft("12")
queue[0] = "first"
del queue[1]
queue.reverse()
queue += "b"
print(queue, queue.count("b"), queue.pop(), queue.popleft(), deque([1]) < deque([2]), bool(deque()))
attempt(lambda: deque().pop())
attempt(lambda: queue[9])
attempt(lambda: queue + queue)
attempt(lambda: queue + [])
attempt(lambda: queue.remove(9))
attempt(lambda: [queue.append(item) for item in queue])

queue = deque()
sizes = []
for step in range(600):
    if step < 300:
        queue.append(step)
    else:
        queue.popleft()
    if not sizes or sizes[-1][1] != sys.getsizeof(queue):
        sizes.append((step, sys.getsizeof(queue)))
print(sizes)

Point = namedtuple("Point", "x, y")
point = Point(1, y=2)
print(point, point.x, point + (3,), point._replace(x=5), Point._make("ab"), Point._fields)
print(sys.getsizeof(point), gc.is_tracked(point), Point)
attempt(lambda: namedtuple("Bad", "a a"))
print(namedtuple("Renamed", ["a", "def", "a"], rename=True)._fields)


class Labelled(Point):
    def label(self):
        return "%s/%s" % self


print(Labelled(3, 4), Labelled(3, 4).label())

gc.collect()
queue.append(queue)
groups[0] = groups
print(queue)
del queue, groups
print(gc.collect())
