# python: 2.7 3.7 3.9 3.14
import gc

class Cup(object):
    pass

for name, thing in [
    ("int", 10**6),
    ("float", 2.5),
    ("str", "tea"),
    ("list", []),
    ("set", set()),
    ("instance", Cup()),
    ("dict of a list", {"cups": []}),
    ("tuple of a list", ([],)),
    ("empty tuple", ()),
]:
    print("%s: %s" % (name, gc.is_tracked(thing)))
