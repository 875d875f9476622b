# python: 2.7 3.7 3.9 3.14
import weakref


class TaggedRef(weakref.ref):
    def __new__(cls, ob, callback=None, **tags):
        return weakref.ref.__new__(cls, ob, callback)

    def __init__(self, ob, callback=None, **tags):
        super(TaggedRef, self).__init__(ob, callback)
        self.__dict__.update(tags)


class Sprite(object):
    pass


def died(ref):
    print("%s died, ref() is %s" % (ref.label, ref()))


s = Sprite()
refs = [TaggedRef(s, died, label=l) for l in ("first", "second")]
weakref.ref(s, died)
print(weakref.ref(s) is weakref.ref(s), refs[0] == refs[1], len(weakref.getweakrefs(s)))
del s
print(refs[0] == refs[1])
