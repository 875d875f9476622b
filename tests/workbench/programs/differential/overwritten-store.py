# python: 2.7 3.7 3.9 3.14
# Python 3.14 skips a store to a local that the next instruction stores to again.
class Noisy(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(self.name)


def pair():
    return Noisy('first'), Noisy('second')


def unpack(a):
    a = Noisy('old')
    a, a = pair()
    print('unpacked')
    (b, a), a = (None, Noisy('inner')), Noisy('outer')
    print('nested')
    a, a = Noisy('left'), Noisy('right')
    print('parallel')


unpack(None)
