# python: 2.7 3.7 3.9 3.14
import gc

try:
    lazy_range = xrange
except NameError:
    lazy_range = range

gc.collect()
box = []
box.append(slice(box))
print("a range is tracked: %s" % gc.is_tracked(lazy_range(3)))
print("a slice is tracked: %s" % gc.is_tracked(box[0]))
del box
print("collected: %d" % gc.collect())
