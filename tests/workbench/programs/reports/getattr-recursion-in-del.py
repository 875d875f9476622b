# python: 3.7 3.9 3.14
class Wrapper:
    def __init__(self, target):
        if target is None:
            raise ValueError("no target")
        self._target = target

    def __getattr__(self, name):
        return getattr(self._target, name)

    def __del__(self):
        try:
            self.clear()
            print("cleared")
        except RecursionError:
            print("recursed")


Wrapper([1])
try:
    Wrapper(None)
except ValueError as e:
    print(repr(e))
print("end")
