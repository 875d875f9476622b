# python: 2.7
import gc
import pprint


class Graph(object):
    def __init__(self, name):
        self.name = name
        self.next = None

    def __repr__(self):
        return '%s(%s)' % (self.__class__.__name__, self.name)

    def __del__(self):
        print '%s.__del__()' % self


gc.collect()
one, two = Graph('one'), Graph('two')
one.next, two.next = two, one
one = two = None
print 'Unreachable objects:', gc.collect()
print 'Remaining garbage:',
pprint.pprint(gc.garbage)
gc.garbage[0].next = None
del gc.garbage[:]
print 'Unreachable objects:', gc.collect()
