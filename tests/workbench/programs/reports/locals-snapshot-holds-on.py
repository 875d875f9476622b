# python: 2.7 3.7 3.9 3.14
import sys


class Thing(object):
    def __del__(self):
        print("deleted")


def run(peek):
    thing = Thing()
    if peek:
        sys._getframe().f_locals
    del thing
    print("after del")


run(False)
run(True)
