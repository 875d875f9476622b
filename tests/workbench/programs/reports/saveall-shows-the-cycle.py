# python: 3.7 3.9 3.14
import gc
from pprint import pprint


def parse(tokens):
    def expr():
        return term()

    def term():
        return tokens.pop() if len(tokens) == 1 else expr()

    return expr()


gc.collect()
gc.set_debug(gc.DEBUG_SAVEALL)
parse([1])
print(gc.collect())
gc.set_debug(0)
pprint(sorted(getattr(o, "__qualname__", type(o).__name__) for o in gc.garbage))
gc.garbage.clear()
print(gc.collect())
