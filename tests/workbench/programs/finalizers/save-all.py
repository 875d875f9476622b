# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc


class Node(object):
    def __del__(self):
        print("del")


gc.disable()
gc.collect()
gc.set_debug(gc.DEBUG_SAVEALL)
node = Node()
node.me = node
ring = []
ring.append(ring)
del node, ring
print(gc.collect())
print([type(each).__name__ for each in gc.garbage])
each = None
gc.set_debug(0)
del gc.garbage[:]
print(gc.collect())
print(len(gc.garbage))
