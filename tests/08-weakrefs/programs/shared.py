# python: 2.7 3.7 3.9 3.14
import weakref

class Lamp(object):
    pass

class Tagged(weakref.ref):
    pass

lamp = Lamp()
made = [
    ("first callback", weakref.ref(lamp, id)),
    ("proxy", weakref.proxy(lamp)),
    ("subclass", Tagged(lamp)),
    ("ref", weakref.ref(lamp)),
    ("second callback", weakref.ref(lamp, id)),
]
print(weakref.ref(lamp) is made[3][1])
print(weakref.proxy(lamp) is made[1][1])
print(Tagged(lamp) is made[2][1])
print([name for link in weakref.getweakrefs(lamp) for name, each in made if each is link])
