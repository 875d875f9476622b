import gc

SIZE = 100000
closed = 0


class Handle:
    def __del__(self):
        global closed
        closed += 1


def main():
    for number in range(SIZE):
        handle = Handle()
        if number % 2:
            handle.owner = [handle]


main()
gc.collect()
print(closed)
