# python: 3.7 3.9 3.14
import gc

class Dancer:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(self.name, "bows to", self.partner.name)

fred, ginger = Dancer("Fred"), Dancer("Ginger")
fred.partner, ginger.partner = ginger, fred

del fred, ginger
print("the music stops")
gc.collect()
