# python: 3.14
import sys

for word in ["hello", "h", "name"]:
    immortal = sys.getrefcount(word) == sys.getrefcount(None)
    print(word, "interned:", sys.intern(word) is word, "immortal:", immortal)
