# python: 3.7 3.9 3.14
import weakref

class Coat:
    pass

coat = Coat()
pegs = weakref.WeakValueDictionary({"peg 12": coat})
print(pegs.data)
del coat
print(pegs.data)
