# python: 3.7 3.9 3.14
class Box:
    pass

box = Box()
table = {box: "found"}
box.contents = "changed"
print(table[box])

try:
    table[(1, [])] = "never"
except TypeError:
    print("a tuple that holds a list is refused")
