# python: 2.7 3.7 3.9 3.14
import weakref

first, second = frozenset([1, 2]), frozenset([1, 2])
labels = weakref.WeakKeyDictionary()
labels[first] = "old"
labels[second] = "new"
print(labels[first])
del first
print(labels.get(second))
