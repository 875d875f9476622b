# python: 3.7 3.9 3.14
from functools import wraps


def primed(func):
    @wraps(func)
    def start(*a, **k):
        g = func(*a, **k)
        next(g)
        return g

    return start


class Message:
    def __init__(self, body):
        self.body = body

    def __del__(self):
        print(f"{self.body} dropped")


@primed
def sink():
    try:
        while True:
            msg = yield
            print("got", msg.body)
    except GeneratorExit:
        print("closing")


s = sink()
s.send(Message("one"))
s.send(Message("two"))
print(list(s.gi_frame.f_locals))
s = None
print("end")
