# python: 2.7
import sys

print
print (1), 2,
print >>sys.stdout, `1 + 1`, `'a', 2`
print 0777, 10L, `0xFFL`, 1 <> 2, 7 / 2, -7 / 2, `-9223372036854775808`, `9223372036854775808`
print repr(ur'\u00e9\n'), repr('\u00e9' u'\u00e9'), repr('\777\q')


def unpacks(a, (b, (c, d))=(2, (3, 4))):
    return a + b + c + d


def executes():
    exec 'found = 5'
    return found


print unpacks(1), (lambda (k, v): v)((1, 2)), executes(), [n for n in 1, 2]
space = {}
exec 'a = ' + '1' in space
exec('b = a + 1', space)
print space['a'], space['b']
try:
    raise ValueError, 'old'
except (KeyError, ValueError), error:
    print error
nonlocal = async = True
print nonlocal, error.args


class Slices:
    def __getitem__(self, key):
        return key


print Slices()[1:2], Slices()[1:2:], Slices()[..., 1]
