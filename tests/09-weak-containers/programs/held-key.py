# python: 2.7 3.7 3.9 3.14
import gc
import weakref

class Window(object):
    pass

notes = weakref.WeakKeyDictionary()
editor, dialog = Window(), Window()
notes[editor] = ["a note"]
notes[dialog] = ["a note about", dialog]
del editor, dialog
gc.collect()
print(len(notes))
