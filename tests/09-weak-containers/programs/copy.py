# python: 3.14
import weakref

class Job:
    def __init__(self, name):
        self.name = name

owners = {name: Job(name) for name in "abc"}
jobs = weakref.WeakValueDictionary(owners)
for name, job in jobs.items():
    if name == "a":
        del owners["b"]
        jobs["d"] = owners["d"] = Job("d")
    print(job.name, "with", sorted(jobs.data), "stored")
