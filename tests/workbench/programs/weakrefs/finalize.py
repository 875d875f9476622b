# python: 3.7 3.9 3.14
import weakref


class Plain:
    pass


def say(*words, **more):
    print(words, more)
    return "said"


thing = Plain()
finalizer = weakref.finalize(thing, say, 1, two=2)
print(finalizer, finalizer.alive, finalizer.atexit, finalizer.peek()[2:])
del thing
print(finalizer, finalizer.alive, finalizer.atexit, finalizer(), finalizer.peek())

thing = Plain()
print(weakref.finalize(thing, say, "by hand")())
print(weakref.finalize(thing, say, "detached").detach()[2:], weakref.getweakrefcount(thing))
weakref.finalize(thing, say, "first at exit")
weakref.finalize(thing, say, "never").atexit = False
weakref.finalize(thing, say, "second at exit")
print("end")
