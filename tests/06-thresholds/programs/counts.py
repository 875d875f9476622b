# python: 2.7 3.7 3.9 3.14
import gc

class Box(object):
    __slots__ = ["item"]

def show(label, counts):
    lines.append("%-28s%d %d %d" % (label, counts[0], counts[1], counts[2]))

def main():
    spare = [Box() for each in range(50)]
    gc.collect()
    show("after a full collection", gc.get_count())
    del spare[:]
    show("fifty old boxes fewer", gc.get_count())
    a, b, c = Box(), Box(), Box()
    show("three boxes", gc.get_count())
    a.item = "x" * (1000000 + len(lines))
    show("a megabyte of text", gc.get_count())
    del b
    show("one box fewer", gc.get_count())
    for generation in [0, 0, 1, 0, 2]:
        gc.collect(generation)
        show("after collect(%d)" % generation, gc.get_count())

lines = []
main()
print("\n".join(lines))
