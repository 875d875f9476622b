# python: 2.7
import sys


class Big:
    def __del__(self):
        print "Big deleted"


def work():
    big = Big()
    raise ValueError, "oops"


try:
    work()
except ValueError, e:
    print "caught", e
print "still alive?", sys.exc_info()[2].tb_next.tb_frame.f_locals.keys()
sys.exc_clear()
print "after exc_clear"
