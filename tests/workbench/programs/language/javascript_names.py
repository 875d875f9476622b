# python: 2.7 3.7 3.9 3.14
# Names that mean something to JavaScript mean nothing to Python.
import collections
import functools
import sys

NAMES = ['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'prototype', 'length']
HOST = ['process', 'require', 'globalThis', 'Function', 'undefined']


def attempt(job):
    try:
        return job()
    except Exception as error:
        return type(error).__name__


def load(name):
    try:
        return __import__(name)
    except ImportError:
        return 'no module'


class Plain(object):
    def method(self):
        pass


def takes(__proto__=1, constructor=2, **toString):
    hasOwnProperty = [__proto__, constructor]
    return (lambda: hasOwnProperty)(), toString


for name in NAMES + HOST:
    owners = [Plain, Plain(), Plain().method, takes, len, sys, 1, 'a', [], {}, None, KeyError()]
    print([name, attempt(lambda: eval(name)), any(hasattr(owner, name) for owner in owners), load(name)])

for name in NAMES:
    plain = Plain()
    setattr(plain, name, 1)
    slotted = type(name, (object,), {'__slots__': [name]})()
    setattr(slotted, name, 2)
    scope = {}
    exec('%s = 3' % name, scope)
    print([vars(plain), getattr(slotted, name), type(slotted).__name__, scope[name]])
    print([takes(**{name: 4}), dict(**{name: 5}), functools.partial(dict, **{name: 6})()])
    print([('{%s}' % name).format(**{name: 7}), ('%%(%s)s' % name) % {name: 8}])
    print([('{0.%s}' % name).format(plain), ('{0[%s]}' % name).format({name: 9})])
    print([name in {}, {}.get(name), name in set(), collections.Counter()[name]])
    print([attempt(job) for job in [
        lambda: ('{%s}' % name).format(),
        lambda: ('%%(%s)s' % name) % {},
        lambda: sorted([], **{name: 1}),
        lambda: format(1, name),
        lambda: float(name),
        lambda: collections.namedtuple('Pair', ['a', name])(1, 2),
    ]])
