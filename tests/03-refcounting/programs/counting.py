# python: 3.7 3.9 3.14
from sys import getrefcount

tea = ["assam"]
print("one name:", getrefcount(tea))
brew = tea
print("two names:", getrefcount(tea))
caddy = [tea, tea]
print("and twice in a list:", getrefcount(tea))
del brew
print("one name again:", getrefcount(tea))
caddy.clear()
print("out of the list:", getrefcount(tea))
