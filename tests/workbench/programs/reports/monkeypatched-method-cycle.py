# python: 3.7 3.9 3.14
import gc
import sys
import types


class Model:
    def predict(self):
        return 1


def patched(self):
    return 2


gc.collect()
m = Model()
print(sys.getrefcount(m), m.predict is m.predict, m.predict == m.predict)
m.predict = types.MethodType(patched, m)
print(sys.getrefcount(m), m.predict(), [type(r).__name__ for r in gc.get_referents(m.predict)])
del m
print(gc.collect())
