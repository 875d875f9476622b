# python: 2.7
import sys


class Noisy(object):
    def __del__(self):
        print("finalized")


def forget():
    sys.exc_clear()
    print("cleared")


try:
    raise ValueError(Noisy())
except ValueError:
    forget()
print(sys.exc_info())
