# python: 2.7 3.7 3.9 3.14
from sys import getrefcount

print("computed by the compiler: %d" % getrefcount(10**18))
print("written out: %d" % getrefcount(2000000000000000000))
