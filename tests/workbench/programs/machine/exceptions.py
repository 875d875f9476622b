# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
import gc
import sys
import traceback


class Noisy(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("  lost", self.name)

    def __enter__(self):
        return self.name

    def __exit__(self, kind, value, tb):
        print("  exit", kind and kind.__name__, tb is not None)
        return kind is KeyError


def fail(name):
    local = Noisy(name)
    raise ValueError(name, 2)


def handle():
    try:
        fail("handled")
    except ValueError as error:
        print(repr(error), error, error.args)
    print("after the clause:", sys.exc_info()[0])


handle()
print("after the function:", sys.exc_info()[0])


def leave(how):
    for attempt in range(2):
        try:
            try:
                if how == "return":
                    return Noisy("result").name
                if how == "break":
                    break
                raise KeyError(how)
            finally:
                print("  finally", how)
        except KeyError as error:
            print("  caught", error)
            continue


for how in ("return", "break", "raise"):
    print(leave(how))

with Noisy("manager") as name:
    {}[name]
print("swallowed")


def relay():
    try:
        fail("relayed")
    except ValueError:
        raise


def show():
    try:
        relay()
    except ValueError:
        tb = sys.exc_info()[2]
        while tb is not None:
            print(tb.tb_lineno, tb.tb_frame.f_code.co_name, sorted(tb.tb_frame.f_locals))
            tb = tb.tb_next
        print([line for line in traceback.format_exc().splitlines() if "File" not in line])


show()


def keep():
    local = Noisy("in a cycle")
    try:
        1 // 0
    except ZeroDivisionError:
        saved = sys.exc_info()


gc.collect()
keep()
print("collected", gc.collect())

for broken in (lambda: missing, lambda: [1][2], lambda: None.x, lambda: 1 + "", lambda: None[0], lambda: next(iter(()))):
    try:
        broken()
    except Exception as error:
        print(type(error).__name__, error)
for source in ([1], [1, 2, 3], 5):
    try:
        a, b = source
    except (ValueError, TypeError) as error:
        print(error)
try:
    assert not "empty", "reason"
except AssertionError as error:
    print(error)
