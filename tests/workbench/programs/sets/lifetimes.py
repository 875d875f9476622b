# python: 2.7 3.7 3.9 3.14
import gc
import sys
import weakref


class Key(object):
    def __init__(self, number):
        self.number = number

    def __hash__(self):
        return self.number

    def __eq__(self, other):
        return self.number == other.number

    def __del__(self):
        print('del %d' % self.number)


s = set([Key(3), Key(1), Key(2), Key(1)])
s.discard(Key(2))
member = Key(5)
s.add(member)
print(sys.getrefcount(member))
t = s | s
print(sys.getrefcount(member))
t &= set([member])
members = iter(t)
del t
print((len(list(members)), sys.getrefcount(member)))
del member
watcher = weakref.ref(s)
del s
print(watcher())


class Node(object):
    pass


gc.collect()
node = Node()
node.peers = set([node])
node.frozen = frozenset([node])
print((gc.is_tracked(set()), gc.is_tracked(frozenset([1]))))
del node
print(gc.collect())

# Python 2.7 parks dead sets, so their number stays in the count.
gc.collect()
sets = [set() for i in range(100)]
full = gc.get_count()[0]
del sets[:]
print(full - gc.get_count()[0])
