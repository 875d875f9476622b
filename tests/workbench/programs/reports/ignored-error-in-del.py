# python: 3.9 3.14
import sys


def hook(info):
    print("unraisable:", info.exc_type.__name__, info.exc_value, info.object.__qualname__)


class Handle:
    def __init__(self, path):
        if not path:
            raise ValueError("empty path")
        self.fd = 3

    def __del__(self):
        print("closing", self.fd)


sys.unraisablehook = hook
try:
    Handle("")
except ValueError:
    print("could not open")
Handle("x")
