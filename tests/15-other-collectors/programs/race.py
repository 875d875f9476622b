# python: 3.9 3.14
class Parcel(object):
    def __init__(self, load, in_cycle):
        self.load = bytearray(load)
        self.me = self if in_cycle else None

    def __del__(self):
        global gone
        gone += 1

for load, in_cycle in [(10, False), (100000, True)]:
    gone = 0
    for _ in range(100):
        Parcel(load, in_cycle)
    print("of %d bytes: most are %s" % (load, "gone" if gone > 50 else "left"))
