# python: 3.7 3.9 3.14
import sys
from typing import NamedTuple


class Trade(NamedTuple):
    symbol: str
    price: float
    qty: int = 1


def human(n):
    for unit in ("B", "KB", "MB"):
        if n < 1024:
            return f"{n:3.1f} {unit}"
        n /= 1024


trades = [Trade("ABC", i * 0.5) for i in range(3000)]
for label, rows in {
    "named": trades,
    "tuples": list(map(tuple, trades)),
    "lists": [list(t) for t in trades],
    "dicts": [dict(zip(Trade._fields, t)) for t in trades],
}.items():
    print(label, human(sys.getsizeof(rows) + sum(sys.getsizeof(r) for r in rows)))
