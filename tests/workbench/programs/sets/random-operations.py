# python: 2.7 3.7 3.9 3.14
# Order and size along a long run of changes, which shows every rule of the table.
import sys

state = [12345]


def below(limit):
    state[0] = (state[0] * 1103515245 + 12345) % 2147483648
    return (state[0] >> 8) % limit


def key():
    kind = below(8)
    if kind == 0:
        return below(40) / 4.0
    if kind == 1:
        return (below(5), below(5))
    if kind == 2:
        return -below(100) * 1000003 * 1000003 * 1009
    return below(30) * 8


def keys():
    return [key() for i in range(below(14))]


def operand():
    kind = below(4)
    if kind == 0:
        return keys()
    if kind == 1:
        return dict.fromkeys(keys())
    return set(keys()) if kind == 2 else frozenset(keys())


changes = ['update', 'difference_update', 'symmetric_difference_update', 'intersection_update']
copies = ['union', 'difference', 'symmetric_difference', 'intersection']
s = set()
digest = 0
for step in range(1, 1501):
    action = below(40)
    shown = s
    if action < 14:
        s.add(key())
    elif action < 24:
        s.discard(key())
    elif action < 29 and s:
        s.pop()
    elif action < 33:
        getattr(s, changes[below(13) // 4])(operand())
    elif action < 38:
        shown = getattr(s, copies[below(4)])(operand())
    elif action == 38:
        s = s.copy()
    for member in shown:
        digest = (digest * 31 + hash(member)) % 1000003
    digest = (digest + sys.getsizeof(shown)) % 1000003
    if step % 100 == 0:
        print('%d %d %d %r' % (digest, len(s), sys.getsizeof(s), list(s)[:5]))
