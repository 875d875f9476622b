# python: 2.7
import sys

print type(sys.maxint), type(sys.maxint + 1), type(-sys.maxint - 1), type(5L - 5), type(int(5L))
print repr(2**64), 2**64, repr(long("12L")), sys.getsizeof(0L), sys.getsizeof(5L), oct(0), 5L is 5L + 0
print isinstance("a", basestring), isinstance(u"a", basestring), bytes is str
print repr("%s-%s" % ("a", u"b")), repr(",".join(["a", u"b"])), repr(unicode(12)), repr(unichr(233))
print hash("hello"), hash(u"hello"), hash(u"\u20acx"), {"a": 1, "b": 2, "c": 3}
for action in (lambda: str(u"\xe9"), lambda: "\xe9" + u"a", lambda: "{}".format(u"\xe9")):
    try:
        action()
    except UnicodeError as error:
        print type(error).__name__, error
