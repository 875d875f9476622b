# python: 3.7 3.9 3.14
import weakref
from functools import partial


class Window:
    def __init__(self, bus):
        bus.append(partial(self.redraw, full=True))

    def redraw(self, full):
        return full


class Dialog(Window):
    def __init__(self, bus):
        bus.append(partial(type(self).redraw, weakref.proxy(self), full=False))


bus = []
refs = {cls.__name__: weakref.ref(cls(bus)) for cls in (Window, Dialog)}
print({name: r() is not None for name, r in refs.items()})
print([cb() for cb in bus], bus[0].func.__self__ is refs["Window"](), bus[1].keywords)
del bus[0]
print(refs["Window"]())
