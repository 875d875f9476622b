"""Runs operations on a real pymalloc that nothing else is using, and reports where blocks land.

usage: python probe.py PREFIX LIBPYTHON < operations.json

The allocator is that of a libpython loaded beside the interpreter that runs this file.
"""

import ctypes
import json
import mmap
import os
import sys
import tempfile
from ctypes import CFUNCTYPE, c_char_p, c_int, c_size_t, c_void_p

LIBC = ctypes.CDLL("libc.so.6")
LARGEST_BLOCK = 512

MapHook = CFUNCTYPE(c_void_p, c_void_p, c_size_t)
UnmapHook = CFUNCTYPE(None, c_void_p, c_void_p, c_size_t)
Munmap = CFUNCTYPE(c_int, c_void_p, c_size_t)


def bind(library, name, result, *parameters):
    return CFUNCTYPE(result, *parameters)((name, library))


class Arenas:
    """Stands in for the operating system. It aligns each arena to its size, and numbers it."""

    def __init__(self):
        self.refusing = False
        self.refusals = 0
        self.size = 1
        self.buffers = []
        self.numbers = {}

    def map(self, size):
        if self.refusing:
            self.refusals += 1
            return None
        buffer = ctypes.create_string_buffer(2 * size)
        address = (ctypes.addressof(buffer) // size + 1) * size
        self.size = size
        self.numbers[address] = len(self.buffers)
        self.buffers.append(buffer)
        return address

    def unmap(self, address):
        del self.numbers[address]
        return 0

    def place_of(self, address):
        offset = address % self.size
        number = self.numbers.get(address - offset)
        return "malloc" if number is None else {"arena": number, "offset": offset}


class Pymalloc:
    def __init__(self, prefix, path):
        # Deep binding keeps the library from calling the running interpreter's functions.
        self.library = library = ctypes.CDLL(path, os.RTLD_LOCAL | os.RTLD_DEEPBIND)
        self.malloc = bind(library, "PyObject_Malloc", c_void_p, c_size_t)
        self.realloc = bind(library, "PyObject_Realloc", c_void_p, c_void_p, c_size_t)
        self.free = bind(library, "PyObject_Free", None, c_void_p)
        self.arenas = Arenas()

        # Where each interpreter has its own allocator, there is none until one has started.
        needs_interpreter = hasattr(library, "Py_NewInterpreterFromConfig")
        if needs_interpreter:
            os.environ["PYTHONHOME"] = prefix
            library.Py_InitializeEx(0)
        if hasattr(library, "PyObject_SetArenaAllocator"):
            self.set_arena_allocator()
        else:
            self.redirect_mappings(path)
        if needs_interpreter:
            self.use_up_arenas()

    def set_arena_allocator(self):
        self.hooks = (
            MapHook(lambda _, size: self.arenas.map(size)),
            UnmapHook(lambda _, address, size: self.arenas.unmap(address)),
        )
        self.library.PyObject_SetArenaAllocator((c_void_p * 3)(None, *map(pointer, self.hooks)))

    def redirect_mappings(self, path):
        """Without a hook, pymalloc calls mmap and munmap. Nothing else in the library runs."""
        self.hooks = (
            MapHook(lambda _, size: self.arenas.map(size)),
            Munmap(lambda address, size: self.arenas.unmap(address)),
        )
        for function, hook in zip((LIBC.mmap64, LIBC.munmap), self.hooks):
            replace_import(path, pointer(function), pointer(hook))

    def use_up_arenas(self):
        """Fills all that start-up left free. Full pools and arenas take no part in what follows."""
        self.arenas.refusing = True
        for size in range(1, LARGEST_BLOCK + 1):
            refusals = self.arenas.refusals
            while self.arenas.refusals == refusals:
                self.malloc(size)
        self.arenas.refusing = False

    def report(self):
        """What sys._debugmallocstats() says of the allocator, or None if it cannot say."""
        if not hasattr(self.library, "_PyObject_DebugMallocStats"):
            return None
        with tempfile.NamedTemporaryFile("r") as file:
            stream = bind(LIBC, "fopen", c_void_p, c_char_p, c_char_p)(file.name.encode(), b"w")
            bind(self.library, "_PyObject_DebugMallocStats", c_int, c_void_p)(stream)
            bind(LIBC, "fclose", c_int, c_void_p)(stream)
            return file.read()


def pointer(function):
    return ctypes.cast(function, c_void_p).value


def replace_import(path, old, new):
    """Overwrites the word in a loaded library's data through which it calls a function."""
    protect = bind(LIBC, "mprotect", c_int, c_void_p, c_size_t, c_int)
    with open("/proc/self/maps") as maps:
        segments = [line.split()[:2] for line in maps if line.rstrip().endswith(path)]
    for span, access in segments:
        if not access.startswith("r") or "x" in access:
            continue
        start, end = (int(bound, 16) for bound in span.split("-"))
        words = (c_size_t * ((end - start) // ctypes.sizeof(c_size_t))).from_address(start)
        if old in words:
            protect(start, end - start, mmap.PROT_READ | mmap.PROT_WRITE)
            words[list(words).index(old)] = new
            return
    sys.exit(f"{path} does not import the function that maps its arenas.")


def run(pymalloc, operations):
    addresses = {}
    for number, operation in enumerate(operations, 1):
        block = operation.get("block", number)
        if operation["kind"] == "free":
            pymalloc.free(addresses.pop(block))
        elif operation["kind"] == "allocate":
            addresses[block] = pymalloc.malloc(operation["size"])
        else:
            addresses[block] = pymalloc.realloc(addresses[block], operation["size"])
        place = pymalloc.arenas.place_of(addresses[block]) if block in addresses else None
        yield {"place": place, "mapped": len(pymalloc.arenas.numbers)}


def main(prefix, path):
    pymalloc = Pymalloc(prefix, os.path.realpath(path))
    before = pymalloc.report()
    outcomes = list(run(pymalloc, json.load(sys.stdin)))
    print(json.dumps({"before": before, "outcomes": outcomes, "after": pymalloc.report()}))


main(*sys.argv[1:])
