# python: 3.7 3.9 3.14
import gc
import weakref
from typing import Callable


class Leaky:
    everyone = set()

    def __init__(self):
        self.everyone.add(self)


def assert_collected(factory: Callable[[], object]) -> None:
    ref = weakref.ref(factory())
    for _ in range(3):
        gc.collect()
    obj = ref()
    assert obj is None, "%s is held by %r" % (
        type(obj).__name__,
        sorted({type(r).__name__ for r in gc.get_referrers(obj)} - {"frame"}),
    )


for factory in (set, Leaky):
    try:
        assert_collected(factory)
    except AssertionError as e:
        print("FAIL:", e)
    else:
        print("ok")
