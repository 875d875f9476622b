# python: 2.7
import gc
import sys


class Guard(object):
    def __del__(self):
        print "guard released"


def handler(keep):
    guard = Guard()
    try:
        int("x")
    except ValueError:
        if keep:
            etype, value, tb = sys.exc_info()
        else:
            etype, value = sys.exc_info()[:2]
        print "%s: %s" % (etype.__name__, value)


gc.collect()
handler(False)
handler(True)
print "collect found", gc.collect(), "and left", len(gc.garbage)
