# python: 2.7 3.7 3.9 3.14
import gc

number = 1000
gc.collect()
table = {}
table["first"] = (number, number)
table["later"] = (number, number, number)
gc.collect()
print(gc.is_tracked(table))
