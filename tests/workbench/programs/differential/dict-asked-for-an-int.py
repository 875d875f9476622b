# python: 2.7 3.7 3.9 3.14
import gc

for ask in (lambda d: "b" in d, lambda d: 2 in d, lambda d: d.get(2), lambda d: d.pop(2, None)):
    table = {"a": []}
    ask(table)
    print(len(gc.get_referents(table)))
    table = {}
    ask(table)
    table["a"] = []
    print(len(gc.get_referents(table)))
