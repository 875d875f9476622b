# python: 2.7 3.7 3.9 3.14
from __future__ import print_function
from collections import Counter

counts = Counter([1, 2, 2, 3, 3, 3])
other = Counter({3: 1, 4: 5})
print(counts, counts[9], counts.most_common(1), sorted(counts.elements()), Counter())
print(counts + other, counts - Counter({3: 9}), counts | other, counts & other)
counts.update([1, 1, 1])
counts.subtract(other)
del counts[9]
counts[7] += 1
print(counts, counts == counts.copy(), isinstance(counts, dict))
counts += other
print(sorted(counts.items()))
