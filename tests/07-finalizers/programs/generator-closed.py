# python: 3.9 3.14
import gc

def reader(box):
    try:
        yield
    finally:
        print("the generator is closed")

gc.collect()
box = []
box.append(reader(box))
next(box[0])
del box
print(gc.collect(), gc.garbage)
