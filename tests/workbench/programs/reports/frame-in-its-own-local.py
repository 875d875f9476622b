# python: 2.7 3.7 3.9 3.14
import gc
import inspect


class Payload(object):
    def __del__(self):
        print("payload released")


def caller_name(tidy):
    frame = inspect.currentframe()
    try:
        return frame.f_back.f_code.co_name
    finally:
        if tidy:
            del frame


def job(tidy):
    data = Payload()
    print(caller_name(tidy))


gc.disable()
job(True)
job(False)
print("collecting")
gc.collect()
