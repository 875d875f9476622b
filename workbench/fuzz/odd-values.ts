// The values that generated calls are made with.

/**
 * `Odd` has most special methods. Each one first does some mischief, and may give a wrong result.
 * `sweep` calls something with none to four arguments, chosen from eight.
 */
export const PRELUDE = `\
$imports
xs, d, s, ba, q = [], {}, set(), bytearray(), collections.deque()
def quiet(): pass
def empty():
    del xs[:], ba[:]
    d.clear(); s.clear(); q.clear()
def grow():
    if len(xs) < 99:
        xs.extend([[]] * 9); ba.extend(b'x' * 9); q.append([])
        for n in range(9): d[len(xs) + n] = [s.add(len(xs) + n)]
def fail(): raise KeyError([])
class Plain(object): pass
class Old: pass
class Slotted(object): __slots__ = ('a', '__weakref__')
specials = {}
def special(names, usual):
    def method(self, *args, **keywords):
        self.act()
        return self.result[0] if self.result else usual()
    for name in names.split(): specials['__%s__' % name] = method
special('index int len hash length_hint trunc round cmp sizeof', lambda: 1)
special('eq ne lt gt le ge bool nonzero contains', lambda: True)
special('repr str format', lambda: 'odd')
special('add radd mul getitem setitem call enter exit copy deepcopy', list)
special('float', lambda: 1.5)
special('iter', lambda: iter([[], 2]))
class Odd(type('Special', (object,), specials)):
    def __init__(self, act, *result): self.act, self.result = act, result
    keys = specials['__iter__']
class Dying(object):
    def __del__(self): empty()
def sub(base, *args): return type('Sub', (base,), {})(*args)
def blank(base): return base.__new__(base)
def looped(container, key):
    container[key] = container
    return container
def generate():
    try: yield [(yield [])]
    finally: empty()
def function(a=1, *args, **keywords): return xs and a
def caught():
    try: fail()
    except KeyError: return sys.exc_info()
def fill(act):
    empty()
    items = [Odd(quiet), Odd(quiet), Dying(), 1000.5]
    xs.extend(items); q.extend(items); s.update(items); ba.extend(b'abc')
    d.update(zip(items, [[], [], Odd(act), Dying()]))
    items[0].act = items[1].act = act
def attempt(act, job):
    try:
        if act: fill(act)
        result = job()
        repr(result)
        if hasattr(result, '__iter__'): list(itertools.islice(result, 4))
        return ''
    except BaseException as error:
        print(repr(error)[:200])
        return repr(error)
def sweep(act, callee, *makers):
    error = ''
    for size, tries in enumerate([1, 8, 40, 24, 6]):
        for n in range(tries):
            chosen = [makers[(n + place * (n // 8 + 1)) % 8] for place in range(size)]
            is_intact = error.startswith('TypeError')
            error = attempt(not is_intact and act, lambda: callee()(*[make() for make in chosen]))
            if ' given)' in error or ', got ' in error or 'not callable' in error: break
kept = Plain()
`;

/** One for each word, or for each line that has spaces in it. */
const split = (text: string): string[] => text.trim().split(/\s{2,}|\n/);

/** Without these, few calls would get past their first check. */
export const ORDINARY = split(
  `0  1  2  -1  'a'  b'a'  None  function  [1, 2]  (1, 2)  {'a': 1}  kept  Plain`,
);

export const NUMBERS = split(`
  0  1  2  -1  3  255  256  -7  True  2**31  2**53 + 1  2**63 - 1  2**63  -2**63  2**64
  10**12  -10**12  10**400  0.0  -0.0  1.5  1e308  float('nan')  float('inf')  -float('inf')`);

export const STRINGS = split(String.raw`
  ''  'a'  'a b,c'  '__proto__'  'constructor'  'toString'  '__class__'  '__dict__'  '\x00'  '12'  b''  b'a\xff'
  u'\xe9\u20ac'  u'\ud800'  u'\U0001f600a'  'utf-8'  'ascii'  'ignore'  'big'  '%s %(a)r'  '%*.*f'  '%c'  '%d'
  '%.999999999999f'  '{} {a.b[0]!r:{}}'  '{0[constructor]}'  '{:c}'  '>999999999999'  '010,.400f'  '#x'  '.0%'`);

export const MISCHIEF = split(`
  xs  xs  xs  d  d  s  ba  q  Odd($act)  Odd($act)  Odd($act)  Odd($act, $number)  Odd($act, $value)
  iter(xs)  iter(d)  d.items()  d.keys()  Dying()  generate()`);

/** Each of these also has its attributes called. */
export const OBJECTS = split(`
  None  NotImplemented  Ellipsis  object()  1j  7  10**30  2.5  True  'a b'  u'\\u20acb'  b'a b'  []  ()  {}
  xs  d  s  ba  q  [3, 1, 2]  ([], 1)  [(1, 2), ('a', [])]  {'a': []}  {1, 2}  frozenset(s)  looped([0], 0)  looped({}, 'a')
  slice(None, None, -1)  slice(1, 10**30)  range(5)  iter(xs)  iter(d)  iter(s)  iter(q)  iter('ab')  reversed(xs)
  enumerate(xs)  zip(xs, xs)  map(function, xs)  d.keys()  d.items()  d.values()  generate()  function  len  xs.append
  function.__code__  Odd(quiet).__call__  Plain  Plain()  Old  Old()  Slotted()  Slotted.a  Plain.__dict__  int  list  dict  type
  object  str  tuple  float  KeyError  KeyError([])  StopIteration(1)  SystemExit(1)  OSError(1, 'a')  caught()[1]  caught()[2]
  caught()[2].tb_frame  sys._getframe()  property(function)  staticmethod(function)  classmethod(function)  super(Plain, kept)
  sub(list, xs)  sub(dict, d)  sub(int, 5)  sub(str, 'ab')  sub(tuple, xs)  sub(set, s)  sub(float, 1.5)
  weakref.ref(kept)  weakref.ref(Plain())  weakref.proxy(kept)  weakref.proxy(Plain())  weakref.proxy(function)
  weakref.WeakSet([kept])  weakref.WeakKeyDictionary({kept: []})  weakref.WeakValueDictionary({1: kept})
  array.array('i', [1, 2])  array.array('d')  collections.defaultdict(list, d)  collections.Counter('aab')
  collections.deque(xs, 2)  collections.namedtuple('Pair', 'a b')([], 2)  functools.partial(function, [])  io.StringIO(u'a\\nb')
  itertools.chain(xs, d)  itertools.tee(xs)[0]  itertools.groupby(xs)  operator.itemgetter(0, 1)  operator.attrgetter('a.b')
  contextlib.contextmanager(generate)()  types.ModuleType('m')  traceback.extract_stack()  xrange(5)`);

export const NEWER_OBJECTS = split(`
  memoryview(ba)  collections.OrderedDict(d)  collections.UserDict(d)  types.SimpleNamespace(a=[])  contextlib.ExitStack()
  functools.lru_cache(2)(function)  functools.cached_property(function)  weakref.finalize(kept, quiet)
  weakref.WeakMethod(Odd(quiet).__call__)  abc.ABCMeta('Abstract', (), {})  list[int]
  dataclasses.dataclass(type('Point', (), {'__annotations__': {'a': int}}))([])`);
