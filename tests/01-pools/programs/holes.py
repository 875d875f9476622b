# python: 2.7 3.7 3.9 3.14
length = 300
objects = [b"x" * length for _ in range(1000)]
owner = {id(each): index for index, each in enumerate(objects)}

for index in (500, 300, 700):
    objects[index] = None

newcomers = [b"y" * length for _ in range(3)]
for each in newcomers:
    print(owner.get(id(each), "somewhere new"))
