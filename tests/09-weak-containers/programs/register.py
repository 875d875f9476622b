# python: 2.7 3.7 3.9 3.14
import weakref

class Window(object):
    pass

for register in (set(), weakref.WeakSet()):
    editor, dialog = Window(), Window()
    register.add(editor)
    register.add(dialog)
    del dialog
    print("%s: %d open" % (type(register).__name__, len(register)))
