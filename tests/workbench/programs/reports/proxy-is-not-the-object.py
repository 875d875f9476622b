# python: 3.7 3.9 3.14
import weakref


class Bag(list):
    def __repr__(self):
        return "Bag(%s)" % list.__repr__(self)


bag = Bag([1, 2])
p = weakref.proxy(bag)
p.append(3)
print(p, len(p), p == bag, p is bag, isinstance(p, Bag), type(p).__name__, 2 in p, p + [4])
try:
    {p}
except TypeError as e:
    print(e)
del bag
for use in (len, bool, str, lambda x: x[0]):
    try:
        use(p)
    except ReferenceError as e:
        print(type(e).__name__, e)
