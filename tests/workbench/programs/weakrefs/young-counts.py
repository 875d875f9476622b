# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc
import weakref


class Plain(object):
    pass


def ignore(ref):
    pass


def young_counts(with_second):
    counts = [0] * 4
    gc.collect()
    thing = Plain()
    first = weakref.ref(thing, ignore)
    second = with_second and weakref.ref(thing, ignore)
    counts[0] = gc.get_count()[0]
    proxy = weakref.proxy(thing)
    counts[1] = gc.get_count()[0]
    del thing
    counts[2] = gc.get_count()[0]
    del first, second, proxy
    counts[3] = gc.get_count()[0]
    return counts


gc.disable()
print(young_counts(False), young_counts(False), young_counts(True))
