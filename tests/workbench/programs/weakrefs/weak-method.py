# python: 3.7 3.9 3.14
import gc
import weakref


class Listener:
    def hear(self):
        return "heard"


gc.disable()
gc.collect()
listener = Listener()
print(weakref.ref(listener.hear)())
method = weakref.WeakMethod(listener.hear, lambda ref: print("gone", ref is method))
print(method()(), method == weakref.WeakMethod(listener.hear), isinstance(method, weakref.ref))
print(hash(method) == hash(listener), weakref.getweakrefcount(listener))
del listener
print(method(), method == method)

listener = Listener()
ring = [weakref.WeakMethod(listener.hear)]
ring.append(ring)
del ring
print(gc.collect())
method = weakref.WeakMethod(listener.hear, lambda ref: print("function gone"))
del Listener.hear
print(method())
try:
    weakref.WeakMethod(len)
except TypeError as error:
    print(error)
