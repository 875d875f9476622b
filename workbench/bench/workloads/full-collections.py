import gc

SIZE = 100000


class Node:
    def __init__(self, parent):
        self.parent = parent
        self.children = []


def main():
    nodes = [Node(None)]
    for number in range(SIZE):
        parent = nodes[number // 4]
        parent.children.append(Node(parent))
        nodes.append(parent.children[-1])
    gc.collect()
    print(sum(gc.collect() for _ in range(10)))


main()
