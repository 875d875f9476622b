# python: 3.7 3.9 3.14
import sys

def load(count):
    return [b"x" * (400 - sys.getsizeof(b"")) for _ in range(count)]

def thin(rows, kept):
    return [row for index, row in enumerate(rows) if index % 400 < kept]

first, second = load(8000), load(8000)
places = {id(row) for row in first}
first = thin(first, 240)
second = thin(second, 40)

landed = [id(row) in places for row in load(2400)]
print("most land among the", "first" if sum(landed) > 1200 else "second")
