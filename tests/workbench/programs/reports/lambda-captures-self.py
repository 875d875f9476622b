# python: 2.7 3.7 3.9 3.14
import gc
import weakref


class Button(object):
    def __init__(self, weak):
        if weak:
            me = weakref.proxy(self)
            self.on_click = lambda: me.press()
        else:
            self.on_click = self.press

    def press(self):
        return "pressed"


gc.disable()
for weak in (False, True):
    b = Button(weak)
    handler, alive = b.on_click, weakref.ref(b)
    print(handler())
    del b
    try:
        print(handler())
    except ReferenceError as e:
        print("ReferenceError: %s" % e)
    del handler
    print("alive: %s" % (alive() is not None))
