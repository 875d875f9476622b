# python: 3.7 3.9 3.14
import weakref
from dataclasses import dataclass


@dataclass(frozen=True)
class Account:
    number: int


notes = weakref.WeakKeyDictionary()
first, second = Account(7), Account(7)
notes[first] = "from first"
notes[second] = "from second"
print(list(notes.items()), weakref.getweakrefcount(first), weakref.getweakrefcount(second))
del first
print(second in notes, len(notes))
