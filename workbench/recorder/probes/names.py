"""Prints, as JSON, the names that this interpreter has in its modules and builtin types."""
import json
import os
import pkgutil
import sys

MODULES = """atexit collections contextlib copy functools gc io itertools math operator sys time
traceback types weakref""".split()

builtins = __import__("builtins" if sys.version_info[0] > 2 else "__builtin__")
owners = {"builtins": set(vars(builtins))}


def add(owner, names):
    owners.setdefault(owner, set()).update(names)


def add_type(cls):
    # Every type has a docstring, and the model has none, so object alone lists one.
    add(cls.__name__, (name for name in vars(cls) if name != "__doc__" or cls is object))


def all_types(cls):
    yield cls
    for subclass in type.__subclasses__(cls):
        for each in all_types(subclass):
            yield each


for name in MODULES:
    module = __import__(name)
    add(name, vars(module))
    for value in vars(module).values():
        if isinstance(value, type) and value.__module__.lstrip("_") in (name, name + "set"):
            add_type(value)

samples = [[], (), {}, set(), "", u"", b"", bytearray(), {}.keys(), {}.values(), {}.items()]
implied = [type(iter(sample)) for sample in samples]
named = [value for module in (builtins, sys.modules["types"]) for value in vars(module).values()]
for cls in implied + named + [type(sys.stdout), type(sys.version_info)] + list(all_types(object)):
    if isinstance(cls, type) and cls.__module__ in (builtins.__name__, "exceptions", "sys", "weakref"):
        add_type(cls)

for name, value in vars(builtins).items():
    if isinstance(value, type) and issubclass(value, BaseException) and "Group" not in name:
        link = ":" + value.__base__.__name__ if value.__name__ == name else "=" + value.__name__
        add("exceptions", [name + link])

library = os.path.dirname(os.__file__)
found = pkgutil.iter_modules([library, os.path.join(library, "lib-dynload")])
add("modules", (name for _, name, _ in found if not name.startswith("_")))
add("modules", sys.builtin_module_names)
owners["modules"].discard("__main__")

print(json.dumps(dict((owner, " ".join(sorted(names))) for owner, names in owners.items())))
