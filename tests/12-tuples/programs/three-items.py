# python: 3.7 3.9 3.14
import gc

tuples = [(1, item) for item in [(), {}, int]]
gc.collect()
for each in tuples:
    print(each, gc.is_tracked(each[1]), gc.is_tracked(each))
