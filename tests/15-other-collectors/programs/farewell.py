# python: 2.7 3.7 3.9 3.14
import gc
import weakref

class Guest(object):
    def __del__(self):
        print("goodbye")

guest = Guest()
watcher = weakref.ref(guest)
del guest
print("after del: %s" % ("gone" if watcher() is None else "here"))
gc.collect()
print("after collect: %s" % ("gone" if watcher() is None else "here"))
