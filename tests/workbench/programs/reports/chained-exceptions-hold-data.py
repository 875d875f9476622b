# python: 3.7 3.9 3.14
import weakref


class Buffer:
    pass


class RetryError(Exception):
    def __init__(self, attempts):
        super().__init__(f"gave up after {attempts}")
        self.attempts = attempts


refs = []


def attempt():
    buf = Buffer()
    refs.append(weakref.ref(buf))
    raise OSError(111, "Connection refused")


def retry(n):
    try:
        attempt()
    except OSError as e:
        raise RetryError(n) from None


try:
    retry(1)
except RetryError as e:
    saved = e
print(saved, saved.__cause__, repr(saved.__context__), saved.__context__.errno)
print(refs[0]() is None)
saved.__context__ = None
print(refs[0]() is None)
