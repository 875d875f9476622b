# python: 2.7 3.7 3.9 3.14
# Each loop runs long enough to be translated, and then meets what it has not seen before.
import collections


class Stack(list):
    def append(self, item):
        list.insert(self, 0, item)


class Money(object):
    def __init__(self, cents):
        self.cents = cents

    def __add__(self, other):
        return Money(self.cents + 1)

    def __lt__(self, other):
        return "yes" if self.cents % 2 else ""


def fill(target, count):
    for number in range(count):
        target.append(number * 1000)
    return len(target), target[0]


print([fill(each, 300) for each in ([], collections.deque(), Stack(), [])])


def total(start, step):
    below = 0
    for _ in range(250):
        start = start + step
        if start < step:
            below += 1
    return getattr(start, "cents", start), below


print([total(*pair) for pair in ((1, 2), (0.5, 0.25), (2**53 - 99, 1), (True, -0.5), (Money(0), 1))])
print(len(total("", "ab")[0]))

quotients = []
for divisor in range(-200, 200):
    try:
        quotients.append(1000 // divisor + 1000 % divisor)
    except ZeroDivisionError:
        quotients.append(0)
print(sum(quotients))


class Point(object):
    def __init__(self):
        self.x = 1

    def size(self):
        return 2


point = Point()
seen = 0
for turn in range(900):
    seen = seen * 3 % 1009 + point.x + point.size()
    if turn == 300:
        point.size = lambda: 5
    elif turn == 400:
        del point.size, point.x
        point.y = point.x = 7
    elif turn == 500:
        Point.size = lambda self: 11
    elif turn == 600:
        Point.x = property(lambda self: 13)
print(seen)


def items():
    for number in range(150):
        yield number


print([sum([1 for _ in each]) for each in (items(), "x" * 150, items(), {1: 2}, range(150))])
