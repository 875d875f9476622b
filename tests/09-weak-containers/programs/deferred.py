# python: 2.7 3.7 3.9 3.14
import weakref

class Job(object):
    pass

owners = [Job(), Job(), Job()]
jobs = weakref.WeakSet(owners)
for job in jobs:
    owners = [job]
    print("in the loop: len %d, stored %d" % (len(jobs), len(jobs.data)))
print("afterwards: len %d, stored %d" % (len(jobs), len(jobs.data)))
