# python: 3.7 3.9 3.14
import weakref

class Job:
    pass

owners = {"a": Job(), "b": Job(), "c": Job()}
jobs = weakref.WeakValueDictionary(owners)
try:
    for name in jobs:
        owners.pop("c", None)
        print(name, name in jobs)
except RuntimeError as error:
    print(error)
