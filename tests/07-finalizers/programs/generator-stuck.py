# python: 2.7
import gc

def plain(box):
    yield

def careful(box):
    try:
        yield
    finally:
        pass

for function in [plain, careful]:
    box = []
    box.append(function(box))
    next(box[0])
    del box
    gc.collect()
    print("%s: %r" % (function.__name__, [type(each).__name__ for each in gc.garbage]))
