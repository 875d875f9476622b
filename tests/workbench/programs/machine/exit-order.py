# python: 2.7 3.7 3.9 3.14
import atexit
import sys


class Noisy(object):
    def __init__(self, name):
        self.name = name

    def __del__(self, write=sys.stdout.write):
        write("lost %s\n" % self.name)


zebra = Noisy("zebra")
_hidden = Noisy("hidden")
apple = [Noisy("first"), Noisy("second")]
ring = Noisy("ring")
ring.me = ring
atexit.register(sys.stdout.write, "goodbye\n")
