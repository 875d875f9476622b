# python: 2.7 3.7 3.9 3.14
import weakref


class MyList(list):
    pass


class MyTuple(tuple):
    pass


class MyInt(int):
    pass


for value in ([], {}, set(), (1,), "s", 1, object(), MyList(), MyTuple(), MyInt(), len, lambda: 0, int):
    try:
        weakref.ref(value)
        print("ok   " + type(value).__name__)
    except TypeError as e:
        print("fail " + str(e))
