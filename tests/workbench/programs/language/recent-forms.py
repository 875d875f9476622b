# python: 3.9 3.14
def halves(numbers, /, **options):
    kept = [half for number in numbers if (half := number // 2)]
    return *kept, half, options


print(halves([1, 4, 9], numbers=0))
print((chosen := 'a' if 0 else 'b'), chosen, f'{chosen = }', f'{chosen=:>3}')
print([y for x in range(3) for y in [x * x] if y])
for turn in range(2):
    try:
        raise ValueError
    finally:
        continue
print(turn)
