# python: 3.7 3.9 3.14
def constants():
    first = (1, 2)
    second = (1, 2)
    return first is second

print(constants())
