# python: 3.7 3.9 3.14
# The log goes to sys.stderr. Its time and its number of frozen objects vary, so they are cut out.
import gc
import sys

class Log:
    text = ""

    def write(self, text):
        self.text += text

    def flush(self):
        pass

class Knot:
    __slots__ = ["me"]

log = sys.stderr = Log()
log.write("")
gc.disable()
gc.collect()
print("without DEBUG_STATS: %r" % log.text)

gc.set_debug(gc.DEBUG_STATS)
gc.freeze()
for each in range(5):
    knot = Knot()
    knot.me = knot
gc.collect(0)
gc.set_debug(0)
sys.stderr = sys.__stderr__

for line in log.text.splitlines():
    if "permanent" in line:
        line = line.rsplit(" ", 1)[0] + " ..."
    elif "elapsed" in line:
        line = line.rsplit(" ", 2)[0] + " ..."
    print(line)
