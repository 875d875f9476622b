# python: 3.7 3.9 3.14
import contextlib
import gc
import io


class Loop:
    def __init__(self):
        self.me = self


gc.collect()
buffer = io.StringIO()
with contextlib.redirect_stderr(buffer):
    gc.set_debug(gc.DEBUG_COLLECTABLE)
    Loop()
    gc.collect()
    gc.set_debug(0)
for line in buffer.getvalue().splitlines():
    print(line.rsplit(" ", 1)[0])
