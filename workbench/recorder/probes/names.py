"""Prints, as JSON, the names that this interpreter has in its modules and builtin types."""
import importlib
import inspect
import json
import os
import pkgutil
import re
import sys
import sysconfig

MODULES = """abc array atexit collections collections.abc contextlib copy dataclasses enum functools gc
inspect io itertools math operator pprint sys time traceback types typing weakref""".split()

LAZY_NAMES = {"collections": ["Mapping"]}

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
    try:
        module = importlib.import_module(name)
    except ImportError:
        continue
    add("modules", [name])
    add(name, vars(module))
    # A module's __getattr__ can serve names that are not among its variables.
    lazy = set(getattr(module, "__all__", ())) | set(LAZY_NAMES.get(name, ()))
    add(name, (each for each in lazy if hasattr(module, each)))
    for value in vars(module).values():
        if isinstance(value, type) and value.__module__.lstrip("_") in (name, name + "set"):
            add_type(value)
            # The model's library classes have none of their real bases, so they answer for them.
            for base in inspect.getmro(value)[1:]:
                if base.__module__ != builtins.__name__:
                    add(value.__name__, (each for each in vars(base) if each != "__doc__"))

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

# The identifiers that are compiled into CPython, and so immortal before any program uses them.
header = os.path.join(sysconfig.get_path("include"), "internal", "pycore_global_strings.h")
if os.path.exists(header):
    with open(header) as lines:
        add("identifiers", re.findall(r"^\s+STRUCT_FOR_ID\((\w+)\)", lines.read(), re.MULTILINE))

library = os.path.dirname(os.__file__)
found = pkgutil.iter_modules([library, os.path.join(library, "lib-dynload")])
add("modules", (name for _, name, _ in found if not name.startswith("_")))
add("modules", sys.builtin_module_names)
owners["modules"].discard("__main__")

print(json.dumps(dict((owner, " ".join(sorted(names))) for owner, names in owners.items())))
