# python: 3.7 3.9 3.14
import gc


class Node:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print('del', self.name)


def names():
    return [item.name for item in gc.get_objects() if type(item) is Node]


cycle = Node('cycle')
cycle.me = cycle
gc.collect()
plain = Node('plain')
young = Node('young')
gc.freeze()
print(gc.get_count()[1:], names(), gc.is_tracked(plain))
frozen = gc.get_freeze_count()
del plain, cycle
print(frozen - gc.get_freeze_count(), gc.collect())
later = Node('later')
gc.collect(1)
gc.unfreeze()
print(gc.get_freeze_count(), names())
gc.collect()
del young, later
