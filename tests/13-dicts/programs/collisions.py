# python: 3.7 3.9 3.14
class Key:
    def __init__(self, name, code):
        self.name = name
        self.code = code

    def __hash__(self):
        return self.code

    def __eq__(self, other):
        print("  %s == %s?" % (self.name, other.name))
        return self.name.lower() == other.name.lower()

a, b, c, d = Key("a", 3), Key("b", 3), Key("c", 11), Key("d", 3)
table = {}
for key in (a, b, c):
    print("add", key.name)
    table[key] = 1
print("delete a, and add d")
del table[a]
table[d] = 1
print("set B")
table[Key("B", 3)] = 2
print([(key.name, value) for key, value in table.items()])
