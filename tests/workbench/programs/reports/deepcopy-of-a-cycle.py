# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import copy
import gc


class Node(object):
    count = 0

    def __init__(self, parent=None):
        self.parent = parent
        self.children = []
        if parent:
            parent.children.append(self)

    def __repr__(self):
        return "<Node with %d children>" % len(self.children)


root = Node()
Node(root), Node(root)
twin = copy.deepcopy(root)
flat = copy.copy(root)
print(twin, twin.children[0].parent is twin, flat.children is root.children)
gc.collect()
del twin
print(gc.collect())
