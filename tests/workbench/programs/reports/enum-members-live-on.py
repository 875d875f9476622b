# python: 3.7 3.9 3.14
import enum
import gc
import weakref


class State(enum.Enum):
    OPEN = 1
    CLOSED = 2


class File:
    def __init__(self):
        self.state = State.OPEN

    def __del__(self):
        if self.state is not State.CLOSED:
            print("unclosed:", self.state, repr(self.state), self.state.value)


r = weakref.ref(State(2))
File()
gc.collect()
print(r().name, list(State))
