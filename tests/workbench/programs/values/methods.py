# python: 2.7 3.7 3.9 3.14
def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))


for kind in (str, type(u""), bytes):
    def s(text):
        return text.encode("ascii") if kind is bytes else kind(text)

    line = s("  it's a,b,,c  d\n")
    print((line.split(), line.split(s(",")), line.rsplit(None, 1), line.rpartition(s(","))))
    print((line.strip(), line.title(), line.replace(s(","), s("--"), 2), line[::-2], line[3]))
    print((line.find(s(","), 9), line.rfind(s("z")), line.count(s("")), line.endswith((s("x"), s("\n")))))
    print((s("ab").center(5, s("*")), s("-7").zfill(4), s("a\tb").expandtabs(4), s("a\r\nb").splitlines(True)))
    attempt(lambda: line.index(s("z")))
    attempt(lambda: line.split(s("")))
    attempt(lambda: line.join([line, 1]))
    attempt(lambda: line.startswith(1))
    attempt(lambda: line[99])
    attempt(lambda: line["a"])

wide = u"a\U0001f40d\xe9\u20ac"
print([len(wide), wide.index(u"\xe9"), wide.center(6).index(u"a"), wide[1] > u"\uffff"])
print([ord(c) for c in wide[::-1] + wide.upper()])
print((wide.encode("utf-8"), wide.encode("ascii", "replace"), wide.encode("utf-8").decode("utf-8") == wide))
attempt(lambda: wide.encode("ascii"))
attempt(lambda: b"a\xe2\x82".decode("utf-8"))
attempt(lambda: b"a" + u"b")
attempt(lambda: (b"a" == u"a", b"a b".split(u" ")))
