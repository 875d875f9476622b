# python: 2.7 3.7 3.9 3.14
# gc hands out a class's own dict. CPython sees a change to it under any name not yet looked up.
import gc


class Noisy(object):
    def __del__(self):
        print("freed")


class Base(object):
    gone = Noisy()
    changed = 1


class Derived(Base):
    pass


(own,) = [part for part in gc.get_referents(Base) if type(part) is dict]
del own["gone"]
own.update(changed=2, added=3, __len__=lambda self: 4)
print([hasattr(Derived, "gone"), Derived.changed, Derived().added])
try:
    len(Derived())
except TypeError as error:
    print(error)
del own
Base.changed = 5
print(Derived().changed)
