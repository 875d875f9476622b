# python: 2.7
import sys

print sys.getsizeof(range(10000)), sys.getsizeof(xrange(10000))
d = dict((i, str(i)) for i in xrange(100))
print sys.getsizeof(d), sys.getsizeof(d.keys()), sys.getsizeof(d.iterkeys()), sys.getsizeof(d.viewkeys())
print sys.getsizeof(1), sys.getsizeof(1L), sys.getsizeof(sys.maxint + 1)
print sys.getsizeof('abc'), sys.getsizeof(u'abc')


class Old:
    pass


class New(object):
    pass


print sys.getsizeof(Old), sys.getsizeof(Old()), sys.getsizeof(New), sys.getsizeof(New())
