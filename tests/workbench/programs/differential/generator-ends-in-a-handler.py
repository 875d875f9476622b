# python: 2.7 3.7 3.9 3.14
# A generator that ends may raise StopIteration, which needs an object if it has a context.
import gc


def empty():
    return
    yield


def loop(generator):
    for _ in generator:
        pass


def unpack(generator):
    [] = generator


def collects(drain, threshold):
    generator = empty()
    gc.collect()
    gc.set_threshold(threshold)
    drain(generator)
    gc.set_threshold(0)
    return gc.get_count()[1]


for drain in (loop, unpack):
    drain(empty())
    print([collects(drain, threshold) for threshold in (1, 2, 3, 4)])
    try:
        raise ValueError
    except ValueError:
        print([collects(drain, threshold) for threshold in (1, 2, 3, 4)])
