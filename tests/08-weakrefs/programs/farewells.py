# python: 2.7 3.7 3.9 3.14
import weakref

class Guest(object):
    def __del__(self):
        print("__del__: the references are %s" % ("dead" if first() is None else "alive"))

guest = Guest()
first = weakref.ref(guest, lambda ref: say("first"))
second = weakref.ref(guest, lambda ref: say("second"))
weakref.ref(guest, lambda ref: say("dropped"))

def say(name):
    print("%s callback: %s %s" % (name, first(), second()))

del guest
