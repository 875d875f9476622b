# python: 3.7 3.9 3.14
import weakref

class Coat:
    pass

coat = Coat()
tickets = weakref.WeakKeyDictionary({coat: "peg 12"})
print(tickets.data)
del coat
print(tickets.data)
