# python: 2.7 3.7 3.9 3.14
# record: stderr


class Noisy(object):
    def __del__(self):
        print("finalized")


class Shelf(object):
    def __getitem__(self, key):
        return {"a": 1}[key]


def walk(shelf):
    held = Noisy()
    for key in "ab":
        yield shelf[key] + 1


def countdown(steps):
    if steps == 0:
        return list(walk(Shelf()))
    return countdown(steps - 1)


countdown(6)
