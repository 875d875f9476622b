# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc


def guarded(holder):
    try:
        yield 1
    finally:
        print("finally")


def plain(holder):
    for number in (1, 2):
        yield number


gc.disable()
gc.collect()
for function in (plain, guarded):
    holder = []
    holder.append(function(holder))
    next(holder[0])
    del holder
    print(gc.collect(), len(gc.garbage))
