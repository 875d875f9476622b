# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc
import weakref


class Plain(object):
    pass


class Late(object):
    def __del__(self):
        print("an unreachable reference is alive:", self.ref() is not None)
        global late
        late = weakref.ref(self, lambda ref: print("late callback"))


gc.disable()
gc.collect()
node = Plain()
node.me = node
node.inner = weakref.ref(node, lambda ref: print("inner callback"))
outer = weakref.ref(node, lambda ref: print("outer callback", ref()))
del node
print(gc.collect())

registry = []
node = Plain()
node.me = node
registry.append(weakref.ref(node, registry.remove))
del node
print(gc.collect(), registry)

living = Plain()
node = Late()
node.me = node
node.ref = weakref.ref(living)
del node
print(gc.collect())
