SIZE = 200000


def count(limit):
    number = 0
    while number < limit:
        yield number
        number += 1


def pairs(numbers):
    previous = 0
    for number in numbers:
        yield previous, number
        previous = number


def main():
    print(sum(a * b % 7 for a, b in pairs(count(SIZE)) if a % 3))
    print(sum(max(count(5)) for _ in range(SIZE // 10)))


main()
