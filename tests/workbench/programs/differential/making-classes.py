# python: 2.7 3.7 3.9 3.14
import gc


def sweep(name, action, most=6):
    """Runs an action with a collection due at its first allocation, then its second, and so on."""
    counts = []
    for room in list(range(most)) + [99]:
        gc.collect()
        # Python 2 keeps these free lists through a collection, so empty them.
        ballast = [[{}, set()] for _ in range(90)]
        gc.collect()
        ballast.append([Padding() for _ in range(9)])
        gc.set_threshold(gc.get_count()[0] + 1 + room)
        result = action()
        after = gc.get_count()
        gc.set_threshold(700)
        counts.append("%d/%d" % after[:2])
    print("%s: %s" % (name, " ".join(counts)))


class Padding(object):
    pass


class Base(object):
    pass


class Other(object):
    pass


def with_method():
    class Local(Base):
        def method(self):
            return Local


def with_two_bases():
    class Local(Base, Other):
        pass


class Slots(object):
    __slots__ = ("b", "a")


class MoreSlots(Slots):
    __slots__ = ("c",)


class Stack(list):
    pass


sweep("with a method", with_method, 16)
sweep("with two bases", with_two_bases, 16)

both = MoreSlots()
both.a, both.b, both.c = "a", "b", "c"
for holder in both, Stack(["item"]):
    print([each for each in gc.get_referents(holder)])

builtin_classes = tuple([object, int])
own_classes = tuple([object, Base])
gc.collect()
print("%s %s" % (gc.is_tracked(builtin_classes), gc.is_tracked(own_classes)))
