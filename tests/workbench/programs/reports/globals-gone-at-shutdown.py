# python: 2.7 3.7 3.9 3.14
import math
import sys

PREFIX = "closing"


class Tracker(object):
    def __init__(self, name):
        self.name = name

    def __del__(self, write=sys.stdout.write):
        write("%s %s, math is %s\n" % (PREFIX, self.name, "gone" if math is None else "there"))


_private = Tracker("private")
Tracker.default = Tracker("class attribute")
cycle = [Tracker("in a cycle")]
cycle.append(cycle)
del cycle
sys.exit(0)
