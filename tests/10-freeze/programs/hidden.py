# python: 3.7 3.9 3.14
import gc

class Node:
    pass

gc.collect()
node = Node()
node.me = node

gc.freeze()
del node
print("frozen:", gc.collect() > 0)

gc.unfreeze()
print("unfrozen:", gc.collect() > 0)
