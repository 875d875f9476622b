# python: 2.7 3.7 3.9 3.14
import gc

def pair(first, second):
    return (first, second)

plain = pair(1, "one")
nested = pair(2, plain)
risky = pair(3, [])

print([gc.is_tracked(each) for each in (plain, nested, risky)])
gc.collect()
gc.collect()
print([gc.is_tracked(each) for each in (plain, nested, risky)])
