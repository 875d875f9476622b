# python: 2.7 3.7 3.9 3.14
import sys


def sizes(*values):
    print([sys.getsizeof(value) for value in values])


sizes(0, 1, -1, 2**30 - 1, 2**30, 2**60, 2**63, 2**64, 10**100, True, False, 1.5)
sizes("", "a", "ab", "x" * 1000, b"", b"a", b"x" * 1000)
sizes(u"", u"\xe9", u"\xe9" * 2, u"\u20ac", u"a\u20ac", u"\U0001f40d", u"ab" + u"\U0001f40d")
sizes(u"ab\u20ac"[:2], u"\xe9\xe9\u20ac"[:2])
sizes(iter("a"), iter(b"a"), iter(bytearray(1)))
sizes("a b c".split(), "a,b".split(","), "a".split(",,"), "a b c".split(" ", 1))
sizes(("a " * 20).split(), "a\nb".splitlines())
sizes("x" * 10**9, bytearray(10**10))
for make in (lambda: "x" * 10**12, lambda: bytearray(10**12), lambda: 1 << 10**12):
    try:
        make()
    except MemoryError:
        print("MemoryError")
