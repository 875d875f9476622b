# python: 3.7 3.9 3.14
import sys
from collections import deque
from collections.abc import Mapping, Iterable


def deep_size(obj, seen=None):
    """Size of an object and all that it holds."""
    seen = set() if seen is None else seen
    if id(obj) in seen:
        return 0
    seen.add(id(obj))
    size = sys.getsizeof(obj)
    if isinstance(obj, Mapping):
        size += sum(deep_size(k, seen) + deep_size(v, seen) for k, v in obj.items())
    elif isinstance(obj, Iterable) and not isinstance(obj, (str, bytes)):
        size += sum(deep_size(i, seen) for i in obj)
    return size


data = {"ids": list(range(300, 310)), "name": "widget", "queue": deque([1.5, 2.5]), "t": (None, b"ab")}
print(sys.getsizeof(data), deep_size(data))
