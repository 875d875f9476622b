# The build runs this, so that V8's cache holds the parts of the interpreter that most programs use.
import gc
import io
import sys
import weakref


class Node:
    def __init__(self, name, *, parent=None):
        self.name = name
        self.links = [self, parent]

    def __del__(self):
        pass


def squares(limit):
    for number in range(limit):
        if number % 2 == 0 and number not in {4, 6}:
            yield number, number * number / 2


nodes = {f"node {number}": Node("%d" % square) for number, square in squares(10)}
names = sorted(name.upper().split()[-1] for name in nodes)
names.append(", ".join(names[:2]) + repr((1.5, None)))
watch = weakref.ref(nodes["node 0"], lambda ref: None)
try:
    del nodes["none"]
except KeyError as error:
    assert isinstance(error, Exception) and len(names) > 0, str(error)
while nodes:
    nodes.popitem()
gc.collect()
print(sys.getsizeof(names), sys.getrefcount(names), watch(), file=io.StringIO())
