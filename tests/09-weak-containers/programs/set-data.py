# python: 3.7 3.9 3.14
import weakref

class Guest:
    pass

host = Guest()
party = weakref.WeakSet({host, Guest()})
print(party.data)
del host
print(party.data)
