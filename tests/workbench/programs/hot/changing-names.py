# python: 2.7 3.7 3.9 3.14
# Names come and go under loops that have been translated.
def measure(text):
    return len(text)


lengths = 0
for turn in range(900):
    lengths += measure("abc") + abs(-1)
    if turn == 300:
        len = lambda text: 100
    elif turn == 400:
        del len
    elif turn == 500:
        for number in range(50):
            globals()["filler%d" % number] = number
    elif turn == 600:
        abs = lambda number: 1000
print(lengths)

missing = 0
victim = 1
for turn in range(400):
    try:
        missing += victim
    except NameError:
        victim = 2
    if turn % 150 == 149:
        del victim
print(missing)


def unbound():
    errors = 0
    held = [1]
    for turn in range(400):
        try:
            errors += [turn, held][1][0]
        except UnboundLocalError:
            errors += 1000
            held = [2]
        if turn % 150 == 149:
            del held
    return errors


print(unbound())

SOURCE = "total = 0\nfor n in range(300):\n    total += n + base\n"
for names in ({"base": 1}, {"base": 2}):
    inner = {}
    exec(SOURCE, names, inner)
    exec(SOURCE, names)
    print(inner["total"] + names["total"])


class Table(object):
    squares = []
    for n in range(300):
        squares.append(n * n)


print(Table.n + sum(Table.squares))
