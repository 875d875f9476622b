# python: 2.7 3.7 3.9 3.14
def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))


print("%5d|%-5d|%05d|%+d|%#x|%#o|%.3d|%c|%%" % (1, 2, -3, 4, 255, 8, 5, 65))
print("%.0f|%.0f|%.2f|%10.3e|%g|%g|%#g|%.25f" % (0.5, 1.5, 2.675, 12345.678, 1e-5, 1e6, 1.0, 0.1))
print("%s|%r|%5.2s|%*d" % ([1], "a", "abc", 4, 7))
print("%(size)d of %(name)s" % {"size": 3, "name": "x"})
for spec in ("", "8", "<8", "*^9", "+", "08", ",", "012,", "#x", "b", ".2f", ",.1f", "e", ".3", "%", "_"):
    attempt(lambda: format(-1234567, spec))
    attempt(lambda: format(1234.5, spec))
print("{1}{0!r:>5} {p.real} {d[k][0]} {{}} {0:{w}}|".format("a", True, p=3, d={"k": [9]}, w=3))
for template in ("%d", "%s %s", "", "%y", "%(a)s"):
    attempt(lambda: template % "a")
for template in ("{", "}", "{}{}", "{}{0}", "{x}", "{:d}", "{!z}"):
    attempt(lambda: template.format("a"))
