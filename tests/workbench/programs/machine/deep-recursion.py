# python: 2.7 3.7 3.9 3.14
# At the usual limit. How deep a special method gets depends on the host's stack, but not the error.


def countdown(steps):
    return 0 if steps == 0 else 1 + countdown(steps - 1)


def walk(steps):
    if steps == 0:
        yield "the bottom"
        return
    for item in walk(steps - 1):
        yield item


class Endless(object):
    def __init__(self, again):
        if again:
            Endless(again)

    def __getattr__(self, name):
        return self.other

    def __repr__(self):
        return repr(self)


print(countdown(990))
print(list(walk(990)))
for attempt in lambda: Endless(True), lambda: Endless(False).name, lambda: repr(Endless(False)):
    try:
        attempt()
    except RuntimeError as error:
        print("%s: %s" % (type(error).__name__, str(error)[:32]))
print(countdown(990))
