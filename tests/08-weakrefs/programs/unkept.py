# python: 2.7 3.7 3.9 3.14
import weakref

class Window(object):
    pass

def say(word):
    def callback(reference):
        print(word)
    return callback

window = Window()
weakref.ref(window, say("first"))
second = weakref.ref(window, say("second"))
third = weakref.ref(window, say("third"))
del window
