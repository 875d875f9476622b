# python: 2.7 3.7 3.9 3.14
from sys import getrefcount

price = 987654
cost = price
print(getrefcount(987654))

parsed = int("987654")
print(parsed is price)
print(getrefcount(parsed))
