# python: 3.9 3.14
class Block:
    def __init__(self, n: int) -> None:
        self.n = n

    def __bool__(self) -> bool:
        return self.n < 3

    def __del__(self) -> None:
        print(f"free {self.n=}")


def read_all() -> list[int]:
    numbers = iter(range(10))
    sizes: list[int] = []
    while block := Block(next(numbers)):
        sizes.append(block.n)
    if any((hit := Block(n)).n == 11 for n in (10, 11, 12)):
        print("hit", hit.n)
    return sizes


print(read_all())
