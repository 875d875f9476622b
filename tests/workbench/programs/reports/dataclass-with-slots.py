# python: 3.14
import sys
import weakref
from dataclasses import dataclass, field


@dataclass
class Plain:
    x: int
    tags: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Slim:
    x: int
    y: float = 0.0


for obj in (Plain(1), Slim(1)):
    print(obj, sys.getsizeof(obj), hasattr(obj, "__dict__"))
    try:
        weakref.ref(obj)
    except TypeError as err:
        print(err)
