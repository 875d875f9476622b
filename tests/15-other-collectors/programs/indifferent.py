# python: 2.7 3.7 3.9 3.14
import gc

class Node(object):
    def __init__(self, number, parent):
        self.number, self.parent, self.children = number, parent, []

def walk(node):
    yield node.number
    for child in node.children:
        for number in walk(child):
            yield number

def grow(size):
    nodes = [Node(0, None)]
    for number in range(1, size):
        parent = nodes[number // 3]
        nodes.append(Node(number * 1000, parent))
        parent.children.append(nodes[-1])
    return nodes

first = grow(20)
ids = [id(node) for node in first]
places = dict((node, place) for place, node in enumerate(first))

for size in range(5, 30, 8):
    nodes = grow(size)
    # The key function allocates while only sorted() holds the keys.
    ranked = sorted(nodes, key=lambda node: (-len(node.children), str(node.number)))
    print("%d %d" % (sum(walk(nodes[0])), ranked[-1].number))
    first[size % 20].children.append(Node(size, None))
    try:
        raise KeyError(tuple(str(node.number) for node in nodes))
    except KeyError as error:
        gc.collect()
        print(error.args[0][-1])

print(sum(range(1000, 3000)))
print(sum(walk(first[0])))
print(ids == [id(node) for node in first])
print(all(places[node] == place for place, node in enumerate(first)))
print(len(set(ids + [id(node) for node in nodes])))
