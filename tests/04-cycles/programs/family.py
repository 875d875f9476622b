# python: 2.7 3.7 3.9 3.14
import gc

gc.collect()
parent = ["parent"]
for name in ["Ada", "Bea", "Cy"]:
    parent.append([name, parent])

youngest = parent[-1]
del parent
print("one child is held: %d collected" % gc.collect())
print("her sister is still %s" % youngest[1][1][0])

del youngest
print("nobody is held: %d collected" % gc.collect())
