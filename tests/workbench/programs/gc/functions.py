# python: 2.7 3.7 3.9 3.14
import gc


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print('%s: %s' % (type(error).__name__, error))


class Node(object):
    def __init__(self, name):
        self.name = name


def names(objects):
    return [item.name for item in objects if type(item) is Node]


print([name for name in dir(gc) if not name.startswith('_')])
print((gc.DEBUG_LEAK, gc.get_debug(), gc.isenabled(), gc.get_threshold(), gc.garbage))
gc.set_threshold(500, 7)
gc.disable()
print((gc.get_threshold(), gc.isenabled()))

old = Node('old')
gc.collect()
middle = Node('middle')
gc.collect(0)
young = Node('young')
print(names(gc.get_objects()))
gc.collect(generation=1)
print(names(gc.get_objects()))
gc.collect()
print(names(gc.get_objects()))

holders = [[old], (old, []), {'key': old}]
print([type(item).__name__ for item in gc.get_referrers(old) if item is not globals()])
print(gc.get_referents([1, 2], (3,), 4, int))
print([gc.is_tracked(item) for item in (1, 'a', [], old, Node, int)])
attempt(lambda: gc.collect(3))
attempt(lambda: gc.collect(-1))
attempt(lambda: names(gc.get_objects(2)))
attempt(lambda: gc.get_objects(3))
attempt(lambda: gc.get_objects(-2))
attempt(lambda: gc.is_finalized(old))
attempt(lambda: gc.is_tracked())
