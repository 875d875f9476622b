# python: 2.7 3.7 3.9 3.14
import gc
import weakref

class Font(object):
    def __init__(self, name):
        print("loading " + name)

cache = weakref.WeakValueDictionary()

def font(name):
    found = cache.get(name)
    if found is None:
        found = cache[name] = Font(name)
    return found

heading, body = font("serif"), font("serif")
font("mono")
font("mono")
heading.fallback = heading
del heading, body
print(list(cache))
gc.collect()
print(list(cache))
