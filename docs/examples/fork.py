"""Measures what a forked child has to copy. It needs real CPython, 3.7 or later, on Linux."""
import gc
import os
import sys

def private_megabytes():
    with open("/proc/self/smaps_rollup") as report:
        line = next(each for each in report if each.startswith("Private_Dirty"))
    return int(line.split()[1]) * 1024 / 1e6

def in_a_child(title, work):
    sys.stdout.flush()
    if os.fork() == 0:
        before = private_megabytes()
        work()
        print("%s: %.1f MB copied" % (title, private_megabytes() - before))
        sys.stdout.flush()
        os._exit(0)
    os.wait()

def read():
    for row in table:
        pass

table = [[] for _ in range(500000)]
in_a_child("collect", gc.collect)
gc.freeze()
in_a_child("frozen, collect", gc.collect)
in_a_child("frozen, read", read)
