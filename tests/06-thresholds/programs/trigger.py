# python: 2.7 3.7 3.9 3.14
# Every box stays alive, so there is no garbage. A collection comes all the same.
import gc

class Box(object):
    __slots__ = ["item"]

def boxes_until_collection():
    made, last = 0, None
    collections = gc.get_count()[1]
    while gc.get_count()[1] == collections and made < 5000:
        box = Box()
        box.item, last = last, box
        made += 1
    kept.append(last)
    return made

kept = []
gc.collect()
boxes_until_collection()  # the first rounds also make a frame and a tuple or two
boxes_until_collection()
first, second = boxes_until_collection(), boxes_until_collection()
print("%d %d" % (first, second))
