SIZE = 50000


class Rejected(Exception):
    pass


def check(number):
    if number % 2:
        raise Rejected(number)


def attempt(table, number):
    try:
        check(number)
        return table[number % 4]
    except KeyError:
        return 2
    finally:
        table["tries"] += 1


def main():
    table = {0: 1, "tries": 0}
    total = 0
    for number in range(SIZE):
        try:
            total += attempt(table, number)
        except Rejected as error:
            total += error.args[0] % 3
    print(total, table["tries"])


main()
