# python: 3.7 3.9 3.14
import sys


class Row:
    def __init__(self):
        self.a = self.b = self.c = 0


first, second = Row(), Row()
print(sys.getsizeof(first.__dict__), sys.getsizeof(second.__dict__))
for extra in "defgh":
    setattr(second, extra, 1)
    print(extra, sys.getsizeof(second.__dict__), sys.getsizeof(Row().__dict__))
del first.a
print(sys.getsizeof(vars(first)), sys.getsizeof(dict(vars(first))))
