# python: 3.7 3.9 3.14
import sys


class Empty:
    pass


class Sized:
    def __init__(self, n):
        self.items = [None] * n

    def __sizeof__(self):
        return object.__sizeof__(self) + sys.getsizeof(self.items)


print(sys.getsizeof(Empty()), Empty().__sizeof__(), sys.getsizeof(Sized(100)))
print(sys.getsizeof(Empty), sys.getsizeof(lambda: 0), sys.getsizeof(Sized(0).__init__))
print([].__sizeof__(), sys.getsizeof([]), {}.__sizeof__(), sys.getsizeof({}))
