# python: 2.7 3.7 3.9 3.14
import sys

try:
    intern
except NameError:
    from sys import intern

a = "hello"
b = "hello"
c = "".join(["hel", "lo"])
d = "hello world"
e = "hello" + " world"
print(a is b)
print(a is c)
print(a is intern(c))
print(d is e)
print([sys.getsizeof(s) for s in ("", "a", u"\xe9", u"\u20ac", u"\U0001f600")])
