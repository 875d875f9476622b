# python: 2.7 3.7 3.9 3.14
# The ints of a long list are objects like any others, whether or not they have been read.
import gc
import sys

appended = []
for number in range(5000):
    appended.append(number * 7)
    if number == 3000:
        held = appended[-1]
        place = id(appended[-2])
print(appended[3000] is held)
print(id(appended[2999]) == place)
print(sys.getrefcount(appended[3001]) - sys.getrefcount(held))
print(appended.pop() + appended.pop(2500) + sum(appended))

for numbers in (list(range(1000)), [number + 1000 for number in range(5000)]):
    print(gc.get_referents(numbers) == numbers[::-1])
