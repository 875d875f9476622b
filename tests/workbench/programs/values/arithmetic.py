# python: 2.7 3.7 3.9 3.14
def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))


for a, b in ((7, 2), (-7, 2), (7, -2), (2**53 + 1, 3), (-(10**30), 7), (7.5, -2), (True, True)):
    print((a + b, a - b, a * b, a / b, a // b, a % b, divmod(a, b), a**2, a < b))
print((2**63 - 1 + 1, -(2**62) * 2, 1 << 70, -5 >> 1, ~(2**40), -(2**70) & 255, True & False, True | 2))
print((2**-2, 1.05**10, 2**0.5, pow(3, 100, 7), 10**22 == 1e22, 10**23 == 1e23, 2**53 + 1 > 2.0**53))
print((round(0.5), round(1.5), round(-2.5), round(2.675, 2), round(1250, -2), round(0.125, 2)))
print((hex(255), oct(8), bin(-5), hex(2**64), (255).bit_length(), (0.75).as_integer_ratio()))
print([hash(x) for x in (-1, 2**61, 2**64, -(2**70), 1.5, 1e300, float("-inf"), (), (1, (2.5, 3)))])
for x in (0.1 + 0.2, 1 / 3.0, 1e16, 1e15, 1e-5, 1e-4, -0.0, 5e-324, float("inf"), float("nan")):
    print("%r %s" % (x, x))
for text in (" -12 ", "1_000", "0x1f", "010", "1.5e3", "", "inf"):
    attempt(lambda: int(text))
    attempt(lambda: int(text, 0))
    attempt(lambda: float(text))
for zero in (0, 0.0):
    attempt(lambda: 1 / zero)
    attempt(lambda: 1 // zero)
    attempt(lambda: 1 % zero)
    attempt(lambda: zero**-1)
attempt(lambda: 10.0**400)
attempt(lambda: float(10**400))
attempt(lambda: int(float("nan")))
attempt(lambda: int(None))
attempt(lambda: len(str(10**5000)))
attempt(lambda: pow(3, -1, 7))
attempt(lambda: 1 << -1)
