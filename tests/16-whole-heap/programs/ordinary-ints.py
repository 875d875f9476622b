# python: 2.7 3.7 3.9 3.14
import sys

def describe(numbers):
    ends = [numbers[0], numbers[len(numbers) // 2], numbers[-1]]
    sizes = [sys.getsizeof(each) for each in ends]
    print("%d items, %d bytes: %s %s" % (len(numbers), sys.getsizeof(numbers), ends, sizes))

describe(list(range(5000)))
describe(list(range(900, -900, -3)))
describe(list(range(2 ** 30 - 400, 2 ** 30 + 300)))
describe(list(reversed(range(-2 ** 40, 2 ** 61, 2 ** 52))))

numbers = list(range(-300, 2000))
others = list(range(-300, 2000))
print([numbers[i] for i in range(2300) if numbers[i] is others[i]] == list(range(-5, 257)))
print(len(set(id(each) for each in numbers + others)))

numbers = list(range(1000, 3000))
kept = numbers[700]
print(numbers[700] is kept)
before = sys.getrefcount(kept)
numbers.append("end")
numbers.extend(range(5000, 6000))
numbers[5] = "five"
print([numbers.pop(), numbers.pop(2500), numbers[2000], numbers[2001], numbers[4:7]])
describe(numbers)
del numbers
print(before - sys.getrefcount(kept))
fresh = list(range(7000, 9000))
print(id(kept) in [id(each) for each in fresh])
print(kept)
