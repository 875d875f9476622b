# python: 3.7 3.9 3.14
import gc
import traceback


class Future:
    _exception = None

    def set_exception(self, exc):
        self._exception = exc

    def result(self):
        if self._exception:
            raise self._exception

    def __del__(self):
        print("future destroyed")


def run(clear):
    fut = Future()
    try:
        {}["missing"]
    except LookupError as exc:
        fut.set_exception(exc)
    try:
        fut.result()
    except KeyError as exc:
        print([f.name for f in traceback.extract_tb(exc.__traceback__)])
        if clear:
            traceback.clear_frames(exc.__traceback__)
            fut._exception = None


gc.collect()
run(True)
print("--")
run(False)
print("--", gc.collect())
