SIZE = 200000

items = []
for number in range(5 * SIZE):
    items.append(number)
table = {}
for number in range(SIZE):
    table[number] = number
print(len(items), len(table))
