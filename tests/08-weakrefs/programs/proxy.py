# python: 2.7 3.7 3.9 3.14
import weakref

class Door(object):
    colour = "green"

door = Door()
stand_in = weakref.proxy(door)
print(stand_in.colour)
del door
try:
    stand_in.colour
except ReferenceError as error:
    print(error)
