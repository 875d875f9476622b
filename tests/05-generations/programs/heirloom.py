# python: 3.7 3.9 3.14
import gc

class Heirloom:
    def __del__(self):
        print("the heirloom is gone")

gc.disable()
old = Heirloom()
gc.collect()

heir = [old]
heir.append(heir)
del old, heir
print("collect(0) finds", gc.collect(0))
