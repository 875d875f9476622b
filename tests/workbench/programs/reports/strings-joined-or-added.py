# python: 3.7 3.9 3.14
import io
import sys

parts = [str(i) for i in range(200)]
added = ""
for p in parts:
    added += p
buf = io.StringIO()
buf.writelines(parts)
joined = "".join(parts)
print(added == joined == buf.getvalue(), added is joined)
print(sys.getsizeof(added), sys.getsizeof(joined), sum(sys.getsizeof(p) for p in parts))
print(sys.getsizeof(joined + "é"), sys.getsizeof(joined + "😀"), sys.getsizeof(joined.encode()))
