# python: 2.7 3.7 3.9 3.14
# When the instances of a class share their keys, and when they stop.
from __future__ import print_function
import gc
import sys


def size(instance):
    return sys.getsizeof(instance.__dict__)


def instances(count, names=""):
    class Plain(object):
        pass

    made = [Plain() for _ in range(count)]
    for instance in made:
        for name in names:
            setattr(instance, name, 1)
    return made


def report(title, *made):
    print(title, [size(instance) for instance in made], "next:", size(type(made[0])()))


class Point(object):
    def __init__(self):
        self.x = 1
        self.y = []


print([size(Point()) for _ in range(32)])
kept = Point().__dict__
print(kept, gc.is_tracked(kept), [sys.getsizeof(d) for d in (kept, kept.copy(), dict(kept))])

[a] = instances(1)
sizes = []
for i in range(45):
    setattr(a, "a%d" % i, i)
    sizes.append(size(a))
print(sizes, a.a0, a.a44, hasattr(a, "a45"))
report("grown alone", a)
report("grown in turn", *instances(2, "abcdefg"))

a, b = instances(2, "ab")
a.c = a.d = a.e = a.f = 1
report("outgrew another", a, b)

a, b = instances(2)
a.x = a.y = 1
b.y = b.x = 1
report("another order", a, b)
print(list(a.__dict__), list(b.__dict__))

a, b = instances(2, "xy")
del a.x
report("del attribute", a, b)

for title, change in [
    ("pop", lambda d: d.pop("x")),
    ("popitem", lambda d: d.popitem()),
    ("clear", lambda d: d.clear()),
    ("int key", lambda d: d.setdefault(1)),
    ("small update", lambda d: d.update(a=1, b=2)),
    ("large update", lambda d: d.update(dict.fromkeys("abcdefgh"))),
]:
    a, b = instances(2, "xy")
    change(a.__dict__)
    report(title, a, b)
    a.z = 1
    print(a.__dict__, size(a))


class Sweeper(object):
    def __del__(self):
        a.__dict__.clear()


[a] = instances(1)
a.x = Sweeper()
a.x = 1
print(a.__dict__, size(a))


class Items(list):
    pass


print([size(Items()) for _ in range(3)])
