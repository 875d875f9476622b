# python: 2.7 3.7 3.9 3.14
class Image(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("unload " + self.name)


def late():
    out = []
    for name in ("a", "b"):
        img = Image(name)
        out.append(lambda: img.name)
    return out


def early():
    return [lambda img=Image(name): img.name for name in ("c", "d")]


for build in late, early:
    handlers = build()
    print([h() for h in handlers])
    del handlers
