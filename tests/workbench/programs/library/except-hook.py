# python: 2.7 3.7 3.9 3.14
# record: stderr
import sys


def hook(kind, error, traceback):
    print("%s %s on line %d" % (kind.__name__, error, traceback.tb_lineno))


sys.excepthook = hook
raise KeyError(1)
