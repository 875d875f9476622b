# python: 2.7
import gc
import sys

class Job:
    def __init__(self):
        try:
            self.start()
        except Exception:
            self.failure = sys.exc_info()

    def start(self):
        raise RuntimeError("no disk")

    def __del__(self):
        print("never printed")

def line_at_the_prompt():
    # Each line typed at the prompt has a frame of its own, and the traceback keeps that too.
    global job
    job = Job()

gc.collect()
job = Job()
print(gc.garbage)
del job
print(gc.garbage)
print("in a script: %d" % gc.collect())
print(gc.garbage)

line_at_the_prompt()
del job
print("with one more frame: %d" % gc.collect())
print("still whole: %r" % (gc.garbage[1].failure[1],))
