# python: 2.7 3.7 3.9 3.14
import pprint
import traceback

rows = [{n: [n] * n, 0: (list(range(n * 3)),)} for n in range(1, 12)]
pprint.pprint(rows)
for width in range(20, 34):
    print(pprint.pformat({2: [1000, 2000, (3000, 4000)], 1: [[1, 2, 3], [4, 5, 6]]}, width=width))
for filename, line, name, text in traceback.extract_stack():
    print("%d %s %s" % (line, name, text))
