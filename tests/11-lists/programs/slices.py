# python: 2.7 3.7 3.9 3.14
import gc
import sys

def show(what, items):
    print("%s: %d items, %d bytes" % (what, len(items), sys.getsizeof(items)))

for count in (0, 1, 2, 5, 16, 41):
    items = []
    items.extend((None,) * count)
    show("extend by %d" % count, items)
    items.extend((None,) * count)
    show("and again", items)
    items[1:1] = [0] * 7
    show("insert 7", items)
    items[2:] = []
    show("keep 2", items)
    items[:] = []
    show("keep none", items)

letters = list("abc")
letters[1:2] = letters
letters.insert(1, letters.pop())
print(letters)
print(gc.get_referents(letters))

gc.collect()
letters.append(letters)
del letters
print(gc.collect())
