# python: 2.7 3.7 3.9 3.14
import gc


def make(x):
    return (x, (x, str(x)))


t = make(1000)
holder = make([])
print([gc.is_tracked(x) for x in (t, t[1], holder)])
for _ in range(2):
    gc.collect()
    print([gc.is_tracked(x) for x in (t, t[1], holder)])
print([gc.is_tracked(x) for x in ((int,), object(), make, Exception(), b"", frozenset())])
