# python: 2.7 3.7 3.9 3.14
import weakref

class Kiln(object):
    def __init__(self, way, pots):
        self.pots = pots
        if way == 1:
            self.queue = (pot for pot in self.pots if pot)
        elif way == 2:
            self.queue = (pot for pot in pots if pot in self.pots)
        else:
            self.queue = self.numbers()

    def numbers(self):
        yield 1

for way in (1, 2, 3):
    watched = weakref.ref(Kiln(way, [1, 0, 2]))
    print("%d: %s" % (way, "freed" if watched() is None else "still here"))
