# python: 2.7 3.7 3.9 3.14
import gc
import sys


class Lines(object):
    text = ''

    def write(self, text):
        self.text += text


class Old:
    pass


def logged(flags, make_garbage):
    gc.collect()
    if make_garbage:
        old = Old()
        old.me = [old]
        del old
    sys.stderr = lines = Lines()
    gc.set_debug(flags)
    gc.collect(1)
    gc.set_debug(0)
    sys.stderr = sys.__stderr__
    for line in lines.text.splitlines():
        # The sizes of the generations and the time taken vary.
        words = [word for word in line.split(' 0x')[0].split() if not word.startswith('0.')]
        print(' '.join(words[:5] if 'each' in words else words))


logged(gc.DEBUG_STATS, False)
logged(gc.DEBUG_STATS, True)
for flags in 0, 8, 16, 24:
    print(flags)
    logged(gc.DEBUG_COLLECTABLE | flags, True)
logged(gc.DEBUG_SAVEALL, True)
print([type(item).__name__ for item in gc.garbage])
