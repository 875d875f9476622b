# python: 3.7 3.9 3.14
import traceback

ERROR = RuntimeError("unavailable")


def fetch():
    payload = bytearray(1000)
    raise ERROR


for attempt in range(3):
    try:
        fetch()
    except RuntimeError as exc:
        print(attempt, len(traceback.extract_tb(exc.__traceback__)))
ERROR = ERROR.with_traceback(None)
print(ERROR.__traceback__)
