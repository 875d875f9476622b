# python: 2.7 3.7 3.9 3.14
import sys

# No operation keeps or loses a reference, whether it succeeds or fails.
text, number, real, data = "-".join("abc"), int("1000"), float("2.5"), bytearray(b"ab")
values = [text, number, real, data]
actions = [
    lambda x: x + x,
    lambda x: x * 1,
    lambda x: x[:],
    lambda x: x.split(x),
    lambda x: x.split(),
    lambda x: x.partition(x),
    lambda x: x.join([x, x]),
    lambda x: "".join(iter([x, None])),
    lambda x: list(x),
    lambda x: "%s %d" % (x, x),
    lambda x: "%(a)s %(b)s" % {"a": x},
    lambda x: "{0!r} {0.real} {0[0]}".format(x),
    lambda x: (int(x), float(x), abs(x), round(x, 1), divmod(x, x)),
    lambda x: format(x),
]
before = [sys.getrefcount(values[i]) for i in range(4)]
failures = 0
for action in actions:
    for i in range(4):
        try:
            action(values[i])
        except (TypeError, ValueError, KeyError, AttributeError):
            failures += 1
if hasattr(sys, "exc_clear"):
    sys.exc_clear()
print(failures)
print([sys.getrefcount(values[i]) - before[i] for i in range(4)])
