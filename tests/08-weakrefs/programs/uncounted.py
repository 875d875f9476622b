# python: 3.9
import sys
import weakref

class Test:
    pass

subject = Test()
before = sys.getrefcount(subject)
glance = weakref.ref(subject)
print(before, sys.getrefcount(subject))
print(glance)
print(weakref.getweakrefs(subject), weakref.getweakrefcount(subject))
del subject
print(glance)
