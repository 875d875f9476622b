# python: 3.9 3.14
class Tag:
    def __init__(self, number):
        self.number = number

    def __del__(self):
        deaths.append(self.number)

deaths = []
chain = None
for number in range(110, 0, -1):
    chain = [Tag(number), chain]
del chain

for start in range(0, 110, 22):
    print(*deaths[start:start + 22])
