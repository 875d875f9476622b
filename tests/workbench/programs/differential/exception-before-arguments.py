# python: 3.14
import gc


class Key:
    pass


key = Key()
for name, fail in [
    ("missing key", lambda: {}[key]),
    ("set", lambda: set().remove(key)),
    ("index", lambda: [][0]),
    ("call", lambda: ValueError(key)),
    ("own initializer", lambda: StopIteration(key)),
]:
    gc.collect()
    try:
        error = fail()
    except Exception as caught:
        error = caught
    print(name, [each is error for each in gc.get_objects(0) if each is error or each is error.args])
