# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import sys
import weakref


class Plain(object):
    pass


class Tagged(weakref.ref):
    def __new__(cls, referent, callback, tag):
        return weakref.ref.__new__(cls, referent, callback)

    def __init__(self, referent, callback, tag):
        super(Tagged, self).__init__(referent, callback)
        self.tag = tag


thing = Plain()
named = {}
named["first"] = weakref.ref(thing, lambda ref: print("first"))
named["proxy"] = weakref.proxy(thing)
named["tagged"] = Tagged(thing, None, "t")
named["ref"] = weakref.ref(thing)
named["second"] = weakref.proxy(thing, lambda ref: print("second"))
named["loud"] = Tagged(thing, lambda ref: print(ref.tag), "loud")
names = dict((id(ref), name) for name, ref in named.items())
print(list(map(names.get, map(id, weakref.getweakrefs(thing)))))
print(weakref.ref(thing) is named["ref"], weakref.ref(thing, None) is named["ref"])
print(weakref.proxy(thing) is named["proxy"], sys.getrefcount(thing))
del named["tagged"]
print(weakref.getweakrefcount(thing), weakref.getweakrefcount(1), weakref.getweakrefs("a"))
del thing
