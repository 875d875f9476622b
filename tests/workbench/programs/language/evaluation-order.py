# python: 2.7 3.7 3.9 3.14
from __future__ import print_function

seen = []


def note(value):
    seen.append(value)
    return value


def show(label):
    print(label, seen)
    del seen[:]


def anything(*args, **kwargs):
    return len(args), sorted(kwargs)


class Truth(object):
    def __init__(self, name, value):
        self.name, self.value = name, value

    def __bool__(self):
        return note((self.name, self.value))[1]

    __nonzero__ = __bool__

    def __lt__(self, other):
        return self


{note('k1'): note('v1'), note('k2'): note('v2')}
show('dict display')
{note('k'): note('v') for _ in [0]}
show('dict comprehension')
print(anything(note(1), k=note(2), *note([3]), **note({'m': 4})))
show('spread call')
box = {'a': [1, 2, 3]}
note(box)[note('a')][note(0):note(2)] += note([9])
print(box)
del seen[0]
show('augmented slice')
box[note('x')], box[note('y')] = note(1), note(2)
show('parallel')
box[note('p')] = box[note('q')] = note(0)
show('chained')
print(note(1) < note(2) < note(0) < note(5))
show('comparison')
if not (Truth('a', False) or Truth('b', True) and Truth('c', False)):
    show('condition')
if not Truth('link', False) < 1 < 2:
    show('chain')
Truth('a', False) and Truth('b', True) or Truth('c', True)
show('value')
print(6 & 3 ^ 5 | 8, 1 ^ 3 & 2, -2 ** 2, 2 ** -1, not 1 == 2, -7 // 2, -7 % 3, 7 / 2, 1 << 70)


def decorator(name):
    note('make ' + name)
    return lambda function: note('apply ' + name) and function


@decorator('outer')
@decorator('inner')
def decorated(a=note('default')):
    pass


show('decorators')
