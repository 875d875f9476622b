import gc

SIZE = 300000


class Node:
    pass


for _ in range(SIZE):
    node = Node()
    node.me = node
gc.collect()
print(gc.collect())
