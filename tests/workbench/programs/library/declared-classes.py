# python: 3.7 3.9 3.14
import abc
import dataclasses
import enum
from collections import abc as kinds
from dataclasses import dataclass, field
from typing import ClassVar, Generic, List, NamedTuple, Optional, TypeVar

T = TypeVar("T")


@dataclass(order=True)
class Base:
    total: ClassVar[int] = 0
    name: str
    tags: List[str] = field(default_factory=list, repr=False)


@dataclass
class Derived(Base):
    parent: Optional["Derived"] = None

    def __post_init__(self):
        self.tags.append(self.name)


@dataclass(frozen=True)
class Key:
    number: int


child = Derived("child", parent=Derived("root"))
print(child, child == child, Base("a") < Base("b"), dataclasses.asdict(child))
print([each.name for each in dataclasses.fields(child)], dataclasses.replace(Key(1), number=2))
print({Key(1), Key(1)})
for attempt in (lambda: hash(child), lambda: setattr(Key(1), "number", 2), Base):
    try:
        attempt()
    except (TypeError, AttributeError) as error:
        print(type(error).__name__, error)


class Box(Generic[T]):
    def __init__(self, item: T):
        self.item = item


class Pair(NamedTuple):
    left: int
    right: int = 2

    def total(self):
        return self.left + self.right


class Colour(enum.Enum):
    RED = enum.auto()
    GREEN = enum.auto()
    CRIMSON = 1


class Shape(abc.ABC):
    @property
    @abc.abstractmethod
    def area(self): ...


class Square(Shape):
    area = 4


Shape.register(tuple)
print(Box[int](1).item, Pair(1), Pair(1).total(), isinstance(Pair(1), Shape), Square().area)
print(list(Colour), Colour["CRIMSON"], f"{Colour(2)}", Colour.RED in Colour, len(Colour))
print(Shape.__abstractmethods__, issubclass(Square, Shape), isinstance([], Shape))
for value in ([], "", {}, set(), iter(()), (n for n in ()), len, 1, range(1), {}.keys(), Box(1)):
    names = "Iterable Iterator Generator Sized Hashable Callable Container Mapping Sequence Set"
    print([name for name in names.split() if isinstance(value, getattr(kinds, name))])
