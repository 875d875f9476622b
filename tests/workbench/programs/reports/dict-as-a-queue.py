# python: 3.7 3.9 3.14
from sys import getsizeof

jobs = {}
peak = 0
for ticket in range(2000):
    jobs[ticket] = None
    if ticket >= 20:
        del jobs[ticket - 20]
    peak = max(peak, getsizeof(jobs))
print(len(jobs), getsizeof(jobs), peak)
print(getsizeof(jobs.copy()), getsizeof({**jobs}), getsizeof(dict(jobs.items())), getsizeof(dict.fromkeys(jobs)))
