# python: 3.7 3.9 3.14
import sys
from array import array

numbers = array("i")
sizes = set()
for number in range(200):
    numbers.append(number)
    sizes.add(sys.getsizeof(numbers))
print(sorted(sizes), sum(numbers), numbers[3:5], numbers[-1], numbers.itemsize)
print(array("f", [0.1]), sys.getsizeof(array("d", [0]) * 100), sys.getsizeof(array("b", range(9))))
data = bytearray(b"abcdef")
with memoryview(data) as view:
    part = view[1:4]
    part[0] = 65
    part[1:] = b"yz"
    print(data, part.tobytes(), bytes(part), part == b"Ayz", part.obj is data, part.tolist())
try:
    del data[0]
except BufferError as error:
    print(error)
del part
data.append(33)
print(data)
