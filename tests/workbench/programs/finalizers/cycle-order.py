# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc


class Node(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


class Breaker(Node):
    def __del__(self):
        print("breaking", self.name)
        self.other = None


def pair(first, second):
    first.other = second
    second.other = first


gc.disable()
gc.collect()
pair(Node("a"), Node("b"))
print(gc.collect())
old = Node("old")
gc.collect(0)
pair(old, Node("young"))
del old
print(gc.collect())
pair(Breaker("c"), Node("d"))
print(gc.collect())
ring = [Node("hanging")]
ring.append(ring)
del ring
print(gc.collect())
print([node.name for node in gc.garbage])
for node in gc.garbage:
    node.other = None
node = None
del gc.garbage[:]
