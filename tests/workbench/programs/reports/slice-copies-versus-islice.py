# python: 2.7 3.7 3.9 3.14
import itertools
import sys

data = list(range(500))
for label, part in [
    ("slice", data[:250]),
    ("step", data[::2]),
    ("islice", list(itertools.islice(data, 250))),
    ("filter", [n for n in data if n % 2]),
    ("concat", data[:125] + data[:125]),
    ("tuple", tuple(data[:250])),
]:
    print("{:>7}: {}".format(label, sys.getsizeof(part)))
del data[10:]
print(sys.getsizeof(data))
