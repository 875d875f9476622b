# python: 3.7 3.9 3.14
import sys

data = bytearray(b"x" * 1000)
view = memoryview(data)[100:200]
print(sys.getsizeof(data[100:200]), sys.getsizeof(view), len(view), sys.getrefcount(data))
try:
    data.extend(b"more")
except BufferError as e:
    print(e)
view.release()
data.extend(b"more")
print(len(data), sys.getrefcount(data))
