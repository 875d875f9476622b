# python: 2.7 3.7 3.9 3.14
first, second, other = lambda: 1, lambda: 1, lambda: 2
third = lambda: 1
print([each.__code__ is first.__code__ for each in (second, other, third)])
