# python: 2.7 3.7 3.9 3.14
import gc
import weakref
from sys import getrefcount

class Dancer(object):
    pass

gc.collect()
lead, follow = Dancer(), Dancer()
lead.partner, follow.partner = follow, lead
print("counts: %d %d" % (getrefcount(lead), getrefcount(follow)))

spies = [weakref.ref(lead), weakref.ref(follow)]
del lead, follow
print("alive after del: %s" % [spy() is not None for spy in spies])
print("collected: %d" % gc.collect())
print("alive after collect: %s" % [spy() is not None for spy in spies])
