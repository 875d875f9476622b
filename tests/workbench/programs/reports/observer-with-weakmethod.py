# python: 3.7 3.9 3.14
import weakref


class Signal:
    def __init__(self):
        self._slots = []

    def connect(self, method):
        self._slots.append(weakref.WeakMethod(method, self._slots.remove))

    def emit(self, *args, **kwargs):
        for ref in self._slots[:]:
            ref()(*args, **kwargs)


class Label:
    def __init__(self, text):
        self.text = text

    def update(self, value, unit="px"):
        print("{0.text}: {1}{unit}".format(self, value, unit=unit))


changed = Signal()
a, b = Label("a"), Label("b")
changed.connect(a.update)
changed.connect(b.update)
changed.emit(1)
del a
changed.emit(2, unit="em")
print(len(changed._slots))
