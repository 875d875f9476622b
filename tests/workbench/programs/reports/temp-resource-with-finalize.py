# python: 3.7 3.9 3.14
import weakref


class TempDir:
    def __init__(self, name):
        self.name = name
        self._finalizer = weakref.finalize(self, self._cleanup, name, warn=True)

    @classmethod
    def _cleanup(cls, name, warn):
        print("removing", name, "(implicitly)" if warn else "")

    def __enter__(self):
        return self

    def __exit__(self, *exc):
        if self._finalizer.detach():
            self._cleanup(self.name, False)


with TempDir("a") as d:
    print(d._finalizer.alive, d._finalizer.peek()[2:])
print(d._finalizer.alive)
TempDir("b")
keep = TempDir("c")
quiet = TempDir("d")
quiet._finalizer.atexit = False
print("bye")
