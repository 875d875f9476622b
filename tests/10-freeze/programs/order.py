# python: 3.9 3.14
import gc

class Tag:
    def __init__(self, name):
        self.name = name

def show():
    print([[each.name for each in gc.get_objects(n) if type(each) is Tag] for n in range(3)])

gc.disable()
old = Tag("old")
gc.collect()
middle = Tag("middle")
gc.collect(0)
young = Tag("young")
show()
gc.freeze()
show()
late = Tag("late")
gc.collect()
show()
gc.unfreeze()
show()
