# python: 2.7
words = 'the quick brown fox jumps over a lazy dog again and again'.split()
print set(words)
print frozenset('mississippi') | set(words[:3])
print {u'one', 'two', ('three', 3)}
