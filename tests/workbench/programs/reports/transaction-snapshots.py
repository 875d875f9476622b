# python: 3.7 3.9 3.14
import copy
import weakref
from contextlib import contextmanager, suppress


class Item:
    def __init__(self, qty):
        self.qty = qty

    def __del__(self):
        print("item with", self.qty, "gone")


@contextmanager
def transaction(state):
    backup = copy.deepcopy(state)
    try:
        yield state
    except Exception:
        state.clear()
        state.update(backup)
        raise


stock = {"nut": Item(5)}
with transaction(stock) as s:
    s["nut"].qty -= 1
print("committed")
with suppress(ZeroDivisionError), transaction(stock) as s:
    s["nut"].qty = 0
    1 / s["nut"].qty
print("rolled back to", stock["nut"].qty)
