# python: 3.7 3.9 3.14
import abc
from collections import deque


class Poolable(metaclass=abc.ABCMeta):
    @abc.abstractmethod
    def reset(self):
        """Forget the last user."""


class Parser(Poolable):
    made = 0

    def __init__(self):
        type(self).made += 1
        self.doc = None

    def reset(self):
        self.doc = None


class Doc:
    def __del__(self):
        print("doc freed")


class Lease:
    idle = deque()

    def __enter__(self):
        self.obj = self.idle.popleft() if self.idle else Parser()
        return self.obj

    def __exit__(self, exc_type, exc, tb):
        self.idle.append(self.obj)
        return False


for i in range(2):
    with Lease() as parser:
        parser.doc = Doc()
    print("returned", i)
parser.reset()
print(Parser.made, isinstance(parser, Poolable))
