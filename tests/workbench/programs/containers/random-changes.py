# python: 2.7 3.7 3.9 3.14
# Seeded random changes to a list and a dict, with a running digest of their sizes and contents.
from __future__ import print_function
import sys


class Random(object):
    def __init__(self, seed):
        self.state = seed

    def below(self, limit):
        self.state = self.state * 16807 % 2147483647
        return self.state % limit


def change_list(items, random, growing):
    choice = random.below(20)
    at = random.below(len(items) + 1)
    if choice < (12 if growing else 2) or not items:
        if choice % 2:
            items.append(at)
        else:
            items.insert(at, choice)
    elif choice < 13:
        items.pop()
    elif choice == 13:
        items.extend([at] * random.below(9 if growing else 2))
    elif choice == 14:
        items.extend(i for i in range(random.below(9 if growing else 2)))
    elif choice == 15:
        items[at:at + random.below(4)] = [at] * random.below(4)
    elif choice == 16:
        del items[at:at + random.below(4)]
    elif choice == 17:
        del items[at - 1]
    elif choice == 18:
        items.remove(items[at - 1])
    else:
        items.pop(at - 1)
    return items


def change_dict(d, random, growing, make_key):
    choice = random.below(40)
    key = make_key(random.below(400))
    if choice < (26 if growing else 6) or not d:
        d[key] = choice
    elif choice < 30:
        d.popitem()
    elif choice < 34:
        del d[list(d)[random.below(len(d))]]
    elif choice < 36:
        d.pop(key, None)
    elif choice == 36:
        d.setdefault(key, choice)
    elif choice == 37:
        d.update({make_key(random.below(400)): i for i in range(random.below(12 if growing else 2))})
    elif choice == 38:
        return d.copy() if random.below(2) else dict(d)
    elif random.below(20) == 0:
        d.clear()
    return d


def run(name, seed, container, change, *extra):
    random = Random(seed)
    digest = 0
    shown = []
    for step in range(1500):
        container = change(container, random, step % 500 < 220, *extra)
        digest = (digest * 31 + sys.getsizeof(container)) % 1000003
        if step % 250 == 219:
            for item in container:
                digest = (digest * 31 + int(item)) % 1000003
            shown.append("%d:%d" % (len(container), sys.getsizeof(container)))
    print(name, seed, " ".join(shown), digest)


for seed in (1, 22, 333):
    run("list", seed, [], change_list)
    run("int keys", seed, {}, change_dict, lambda n: n * 37 - 1000)
    run("str keys", seed, {}, change_dict, str)
    run("mixed keys", seed, {}, change_dict, lambda n: str(n) if n % 50 else n)
