# python: 3.14
# record: stderr
# An ignored error says what was being called, whatever the function is named.
import gc, atexit, weakref
def fail(*args):
    raise KeyError(1)
gc.callbacks.append(fail)
gc.collect()
gc.callbacks.clear()
class A:
    __del__ = fail
A()
class B: pass
def __del__(reference):
    raise KeyError(2)
b = B(); r = weakref.ref(b, __del__); del b
atexit.register(fail)
