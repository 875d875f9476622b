# python: 2.7 3.7 3.9 3.14
import array
import sys

N = 1000
as_list = [float(i) for i in range(N)]
as_array = array.array("d", as_list)
total = sys.getsizeof(as_list) + sum(map(sys.getsizeof, as_list))
print("list : %6d bytes" % total)
print("array: %6d bytes" % sys.getsizeof(as_array))
print("ratio: %.2f" % (total / float(sys.getsizeof(as_array))))
print(as_array[0] is as_array[0], as_list[0] is as_list[0])
