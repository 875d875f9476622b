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


def caught():
    try:
        [][1]
    except IndexError:
        pass


def through_finally():
    try:
        try:
            [][1]
        finally:
            made = [[], []]
    except IndexError:
        return made


def guarded():
    try:
        yield 1
    finally:
        made = [[]]


def close_twice():
    generator = guarded()
    next(generator)
    generator.close()
    generator.close()


item = Padding()
sweep("caught", caught)
sweep("through finally", through_finally, 9)
sweep("a missing attribute", lambda: getattr(item, "missing", None))
sweep("a generator dropped at its yield", lambda: next(guarded()))
sweep("closed twice", close_twice)
sweep("a list from a generator", lambda: list(guarded()))

class Slotted(object):
    __slots__ = ("unset",)


def handling():
    try:
        raise ValueError
    except ValueError:
        yield 1


slotted = Slotted()
sweep("an empty slot", lambda: hasattr(slotted, "unset"))
sweep("closed inside its except clause", lambda: next(handling()), 9)

class Busy(object):
    def __del__(self):
        made = [[], []]


def failing_operand():
    try:
        [Busy()][1]
    except IndexError as error:
        return error


sweep("operands die before the traceback is made", failing_operand, 10)
