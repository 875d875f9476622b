# python: 3.7 3.9 3.14
from contextlib import contextmanager
import weakref


class Connection:
    def close(self):
        print("closed")


@contextmanager
def connect():
    conn = Connection()
    try:
        yield conn
    finally:
        conn.close()


with connect() as c:
    r = weakref.ref(c, lambda _: print("gone"))
print("after with:", r() is not None)
del c
print("after del:", r() is not None)
try:
    with connect():
        raise KeyError("x")
except KeyError as e:
    print("caught", e)
