# python: 3.7 3.9 3.14
import gc

class Knot:
    __slots__ = ["me"]

    def __del__(self):
        global alive
        alive -= 1

alive = most = 0
gc.collect()  # a clean start
for each in range(5000):
    knot = Knot()
    knot.me = knot
    alive += 1
    if alive > most:
        most = alive
print("5000 knots tied, but never more than about %d at once" % round(most, -2))
