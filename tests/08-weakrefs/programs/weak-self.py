# python: 2.7
import weakref

class Mirror:
    def __del__(self):
        print("finalized")

mirror = Mirror()
mirror.image = weakref.ref(mirror)
print(mirror.image)
del mirror
print("that needed no collection")

mirror = Mirror()
mirror.image = weakref.ref(mirror)
_ = mirror.image()  # The prompt keeps its last result under this name.
del mirror
print("_ still holds it")
_ = 2
