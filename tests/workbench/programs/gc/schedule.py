# python: 2.7 3.7 3.9 3.14
# Which generation each automatic collection takes. Too few objects survive for a full one.
import gc


class Node(object):
    __slots__ = ['me']


def churn(rounds):
    seen = [0] * rounds
    for i in range(rounds):
        node = Node()
        node.me = node
        seen[i] = gc.get_count()
    return [(i, seen[i]) for i in range(1, rounds) if seen[i][1:] != seen[i - 1][1:]]


ballast = [Node() for i in range(5000)]
churn(1)
gc.collect()
gc.set_threshold(20, 2, 2)
print(churn(300))
gc.set_threshold(0)
print(churn(100))
gc.set_threshold(20)
gc.disable()
print(churn(100))
