# python: 2.7 3.7 3.9 3.14
from sys import getrefcount

price = 1000
cost = price
print(getrefcount(1000))
del cost
print(getrefcount(1000))
