# python: 3.9
import weakref

class Test:
    pass

roster = set()

def enrol(member):
    roster.add(weakref.ref(member, roster.discard))

regular = Test()
enrol(regular)
enrol(Test())
print(roster)
del regular
print(roster)
