SIZE = 50000


def main():
    kept = []
    for wave in range(5):
        batch = [("x" * (number % 400), [number]) for number in range(SIZE)]
        kept.extend(batch[wave::50])
    print(len(kept))


main()
