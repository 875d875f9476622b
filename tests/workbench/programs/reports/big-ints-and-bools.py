# python: 2.7 3.7 3.9 3.14
import sys

for value in [0, 1, True, -5, 255, 2 ** 31, 2 ** 63, 10 ** 100, 1.0, None, b"", (), 1j if False else ""]:
    print("%-8s %-12.12s %d" % (type(value).__name__, repr(value), sys.getsizeof(value)))
n = 1 << 1000
print(n.bit_length(), n.__sizeof__())
print(sys.int_info.bits_per_digit if hasattr(sys, "int_info") else sys.long_info.bits_per_digit)
