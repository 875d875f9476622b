# python: 3.9 3.14
import functools
import itertools


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print('%s: %s' % (type(error).__name__, error))


class Data:
    def __del__(self):
        print('data freed')


class Report:
    @functools.cached_property
    def data(self):
        print('computed')
        return Data()


class Slotted:
    __slots__ = ()
    data = functools.cached_property(len)


report = Report()
print(report.data is report.data, list(vars(report)), Report.data.attrname)
del report.data
report.data
del report
attempt(lambda: Slotted().data)
square = functools.cache(lambda n: n * n)
print(square(3), square(3), square.cache_info(), functools.lru_cache(len).cache_parameters())
print(list(itertools.accumulate([1, 2], initial=10)))
attempt(lambda: list(zip([1], [1, 2], strict=True)))
attempt(lambda: list(zip([1], [1], [], strict=True)))
attempt(lambda: list(map(max, [1], [2], strict=True)))
