# python: 2.7 3.7 3.9 3.14
import gc

class Box(object):
    __slots__ = ["item"]

# Enough old objects to outweigh those that the interpreter made as it started.
kept = [Box() for each in range(12000)]
gc.collect()
old = len(gc.get_objects())
gc.set_threshold(10, 2, 2)

for each in range(2000):
    box = Box()
    box.item = box
print("only garbage: overdue for a full collection: %s" % (gc.get_count()[2] > 30))

while gc.get_count()[2] > 0 and len(kept) < 24000:
    kept.append(Box())
growth = 100.0 * (len(kept) - 12000) / old
print("only survivors: it comes after growth of about %d%%" % (5 * round(growth / 5)))
