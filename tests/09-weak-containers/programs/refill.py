# python: 2.7 3.7 3.9 3.14
import weakref

class Connection(object):
    def __init__(self, name):
        self.name = name

def fall_back(reference):
    print("stored: %d, found: %s" % (len(pool.data), "db" in pool))
    pool["db"] = spare

pool = weakref.WeakValueDictionary()
main, spare = Connection("main"), Connection("spare")
pool["db"] = main
alarm = weakref.ref(main, fall_back)
del main
print(pool["db"].name)
