# python: 3.7 3.9 3.14
import gc


class Node:
    __slots__ = ("prev", "next", "value")

    def __init__(self, value=None):
        self.prev = self.next = self
        self.value = value


class Ring:
    def __init__(self, values=()):
        self.root = Node()
        for v in values:
            node = Node(v)
            node.prev, node.next = self.root.prev, self.root
            self.root.prev.next = self.root.prev = node

    def __iter__(self):
        node = self.root.next
        while node is not self.root:
            yield node.value
            node = node.next


gc.collect()
ring = Ring(range(50))
print(sum(ring))
gc.collect(0)
del ring
print([gc.collect(g) for g in range(3)])
