# python: 2.7 3.7 3.9 3.14
# Each object dies as soon as id() has read its address, and the next is given the same block.
print("through the pool: %s" % (id(object()) == id(object())))
print("through the free list of lists: %s" % (id([]) == id([])))
