# python: 2.7 3.7 3.9 3.14
import gc

print(gc.get_threshold())
print(gc.isenabled())
if hasattr(gc, "get_freeze_count"):
    print(gc.get_freeze_count())
gc.set_threshold(50)
print(gc.get_threshold())
