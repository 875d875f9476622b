# python: 3.7 3.9 3.14
import gc
from collections import Counter


class Session:
    pass


class Request:
    def __init__(self, session, log=[]):
        self.session = session
        log.append(self)


def census():
    return Counter(type(o).__name__ for o in gc.get_objects() if type(o).__module__ == __name__)


before = census()
for _ in range(5):
    s = Session()
    Request(s)
    Request(s)
for name, n in (census() - before).most_common(3):
    print(f"{name:<10}{n:>4}")
