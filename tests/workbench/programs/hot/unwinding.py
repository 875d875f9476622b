# python: 2.7 3.7 3.9 3.14
# Loops, `with` blocks and generators are left in every way, in code that has been translated.
log = []


class Guard(object):
    def __init__(self, swallows):
        self.swallows = swallows

    def __enter__(self):
        return self.swallows

    def __exit__(self, kind, error, traceback):
        log.append(1 if kind is None else 2)
        return self.swallows


def leave(turn):
    for step in range(3):
        try:
            with Guard(turn % 2) as swallows:
                if step == turn % 5:
                    continue
                if step == turn % 7:
                    break
                if turn % 11 == 0:
                    return 3
                log.append(step + 6 // (turn % 3) + swallows)
        except ZeroDivisionError:
            log.append(4)
        finally:
            log.append(5)
    else:
        return 6
    return 7


def echo():
    try:
        while True:
            try:
                log.append([8, (yield 9)][1] or 10)
            except KeyError:
                yield 11
    finally:
        log.append(12)


for turn in range(120):
    log.append(leave(turn))
    echoes = echo()
    log.extend([next(echoes), echoes.send(turn), echoes.throw(KeyError)])
    if turn % 3 == 0:
        echoes.close()
    for item in echoes:
        log.append(item)
        break
del echoes
print(sum(place * entry for place, entry in enumerate(log)))
