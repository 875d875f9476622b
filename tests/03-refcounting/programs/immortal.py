# python: 3.14
from sys import getrefcount

print(getrefcount(None), getrefcount(True), getrefcount(1))
crowd = [None] * 1000
print(getrefcount(None))
