# python: 3.7 3.9 3.14
import gc
from enum import Enum, auto


class Phase(Enum):
    IDLE = auto()
    BUSY = auto()


class Worker:
    def __init__(self):
        self.phase = Phase.IDLE
        self.handlers = {Phase.IDLE: self.start, Phase.BUSY: self.stop}

    def start(self):
        self.phase = Phase.BUSY

    def stop(self):
        self.phase = Phase.IDLE

    def __del__(self):
        print(f"worker collected while {self.phase.name.lower()}")


gc.collect()
w = Worker()
w.handlers[w.phase]()
w = None
print("unreachable:", gc.collect())
