# python: 2.7 3.7 3.9 3.14
import sys

words = "a b".split()
print(sys.getsizeof(words))
words.append("c")
print(sys.getsizeof(words))
