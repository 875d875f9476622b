# python: 3.7 3.9 3.14
# record: stderr


class Failure(Exception):
    pass


def parse(text):
    try:
        return int(text)
    except ValueError as error:
        raise Failure("bad input", text) from error


try:
    parse("x")
except Failure:
    total = 1 + 2 / 0
