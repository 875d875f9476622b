# python: 2.7 3.7 3.9 3.14
import weakref

class Job(object):
    pass

def report(title, table, owners):
    loop = iter(table)
    next(loop)
    del owners[:]
    stored = len(table.data)
    print("%s: stored %d, len %d" % (title, stored, len(table)))
    del loop
    print("abandoned: stored %d" % len(table.data))

owners = [Job(), Job(), Job()]
table = weakref.WeakKeyDictionary()
for index in range(3):
    table[owners[index]] = index
report("weak keys", table, owners)

owners = [Job(), Job(), Job()]
table = weakref.WeakValueDictionary()
for index in range(3):
    table[index] = owners[index]
report("weak values", table, owners)
