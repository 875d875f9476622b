# python: 3.7 3.9 3.14
import weakref

class Window:
    title = "Inbox"

window = Window()
listeners = [weakref.ref(window, lambda ref: print("a listener has gone"))]
print("open:", listeners[0]().title)

del window
print("closed:", listeners[0]())
