# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc
import sys
import weakref


class Plain(object):
    pass


gc.disable()
thing = Plain()
for kind in (weakref.WeakSet, weakref.WeakKeyDictionary, weakref.WeakValueDictionary):
    gc.collect()
    container = kind()
    if kind is weakref.WeakSet:
        container.add(thing)
    else:
        container[thing] = thing
    print(sys.getrefcount(container), sys.getrefcount(thing), sys.getrefcount(container._remove))
    print(weakref.getweakrefcount(container), weakref.getweakrefcount(thing))
    container.me = container
    del container
    print(gc.collect(), weakref.getweakrefcount(thing))

table = weakref.WeakKeyDictionary()
key = Plain()
table[key] = [key]
del key
print(gc.collect(), len(table))
table.clear()
key = Plain()
key.me = key
table[key] = []
del key
print(gc.collect(), len(table))
