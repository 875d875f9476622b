# python: 2.7 3.7 3.9 3.14
import sys

row = [0.5]
before = sys.getrefcount(row)
grid = [row] * 4
print(sys.getrefcount(row) - before)
grid[0].append(1)
print(grid)
print(len(set(map(id, grid))))
words = "the quick brown fox".split()
print(sys.getsizeof(words))
words.append("jumps")
print(sys.getsizeof(words))
words += words
print(sys.getsizeof(words))
print(sys.getsizeof(sorted(words)))
