SIZE = 2000


def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def scale(value, factor=2, offset=0):
    return value * factor + offset


def adder(step):
    return lambda value: value + step


def main():
    total = 0
    for round in range(SIZE):
        total += fibonacci(10)
        add = adder(round)
        for value in range(50):
            total = add(scale(value, offset=total)) % 1000003
    print(total)


main()
