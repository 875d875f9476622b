/** The classes and functions that every generated program starts with. */
export const DEFINITIONS = `\
import gc, sys, weakref
log = []
sink = [log.append]
saved = []
def note(text, sink=sink):
    sink[0](text + '\\n')
class Plain(object):
    def __init__(self, name):
        self.name = name
    def method(self, other=None):
        return other
    def count(self):
        return sys.getrefcount(self)
    def walk(self):
        yield self
    @property
    def view(self):
        return [self]
    @classmethod
    def make(cls, name):
        return cls(name)
class Noisy(Plain):
    def __del__(self, note=note):
        note('del %d' % self.name)
class Child(Noisy):
    def __init__(self, name):
        super(Child, self).__init__(name)
        self.items = []
class Phoenix(Plain):
    def __del__(self, note=note, saved=saved):
        note('revive %d' % self.name)
        saved.append(self)
class Busy(Plain):
    def __del__(self, note=note, collect=gc.collect):
        note('busy %d %d' % (self.name, collect(0)))
class Faulty(Plain):
    def __del__(self, note=note):
        note('faulty %d' % self.name)
        raise ValueError(self.name)
class Slotted(object):
    __slots__ = ('name', 'left', 'right', '__weakref__')
    def __init__(self, name):
        self.name = name
    def method(self, other=None):
        return other
    def count(self):
        return sys.getrefcount(self)
    def walk(self):
        yield self
    view = property(lambda self: (self,))
class NoisySlotted(Slotted):
    __slots__ = ()
    def __del__(self, note=note):
        note('del %d' % self.name)
class Mixed(NoisySlotted):
    pass
class Bare:
    def __init__(self, name):
        self.name = name
    def method(self, other=None):
        return other
    def count(self):
        return sys.getrefcount(self)
    def walk(self):
        yield self
    view = None
class NoisyBare(Bare):
    def __del__(self, note=note):
        note('del %d' % self.name)
class Key(Noisy):
    def __hash__(self):
        return self.name
class Box(Noisy):
    def __getitem__(self, key):
        return self.left
    def __setitem__(self, key, value):
        self.left = value
    def __call__(self, value):
        return value
    def __add__(self, other):
        return [self, other]
    def __len__(self):
        return 1
    def __iter__(self):
        yield self.left
    left = None
class Manager(Noisy):
    def __enter__(self):
        return self
    def __exit__(self, kind, error, traceback):
        note('exit %d' % self.name)
        return True
class Keeper(Manager):
    def __exit__(self, *details):
        self.left = details
        return True
class Stack(list):
    pass
class Table(dict):
    pass
class Failure(Exception):
    pass
def identity(value):
    return value
def gather(*args, **keywords):
    return args, keywords
def count(value):
    return sys.getrefcount(value)
def enclose(value):
    def inner():
        return value
    return inner
def recursive(value):
    def inner():
        return inner, value
    return inner
def fail(value):
    raise Failure(value)
def relay(value):
    local = [value]
    fail(None)
def catch(value):
    try:
        relay(value)
    except Failure as error:
        kept = error
    return kept
def produce(value):
    yield value
    yield [value]
def guarded(name, value, note=note):
    try:
        received = yield value
        yield received
    finally:
        note('close %d' % name)
def handling(value):
    try:
        fail(value)
    except Failure:
        yield 1
    yield 2
def callback(name, note=note):
    return lambda reference: note('callback %d' % name)
def watch(phase, info, note=note):
    note('%s %d %d' % (phase, info['generation'], info['collected']))
def kinds(objects):
    return ' '.join([type(each).__name__ for each in objects])
$newerDefinitions`;

/** Leaves the collector and the free lists in one state, whatever start-up did to them. */
export const CLEAN_SLATE = `\
[type(iter(each)).__name__ for each in ([], (), {}, set(), reversed([]))]
gc.collect(); ballast = [[{}, set(), frozenset()] for _ in range(100)]
gc.collect(); gc.collect(); gc.collect()`;

/** Prints the log. From here on finalizers print at once, so counts no longer start collections. */
export const ENDING = `\
gc.set_threshold(0); gc.set_debug(0); sys.stdout.write(''.join(log)); sink[0] = sys.stdout.write`;
