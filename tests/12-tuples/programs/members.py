# python: 2.7 3.7 3.9 3.14
import gc

class Guest(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("%s leaves" % self.name)

class Row(tuple):
    pass

party = (Guest("a"), Guest("b"), Guest("c"))
print([each.name for each in gc.get_referents(party)])
del party

one = 1
kept = [Row(), Row([one]), (one, Row()), (one, {}), (one, int), (one, Row), (one, ())]
gc.collect()
print([gc.is_tracked(each) for each in kept])
print(Row() is Row())

loop = ([],)
loop[0].append(loop)
gc.collect()
del loop
print(gc.collect())
