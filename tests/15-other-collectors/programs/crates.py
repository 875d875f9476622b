# python: 3.9
class Crate:
    def __init__(self):
        self.me = self
        self.load = bytearray(100000)

for number in range(1000):
    crate = Crate()
print("made", number + 1)
