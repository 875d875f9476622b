# python: 3.7 3.9 3.14
import functools
import gc


class Report:
    def __init__(self, name):
        self.name = name

    @functools.lru_cache(maxsize=2)
    def total(self, year):
        return year * 2

    def __del__(self):
        print("freed", self.name)


for name in "abc":
    Report(name).total(2020)
gc.collect()
print(Report.total.cache_info())
Report.total.cache_clear()
print("done")
