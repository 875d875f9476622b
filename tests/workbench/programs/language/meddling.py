# python: 2.7 3.7 3.9 3.14
# Code that changes things behind the back of the operation that called it, or lends a method out.
import collections
import functools
import pprint
import sys


def show(job):
    try:
        result = job()
    except Exception as error:
        result = type(error).__name__
    print('%s: %s' % (job.__name__, result))


class Emptying(object):
    def __init__(self, victim):
        self.victim = victim

    def __index__(self):
        del self.victim[:]
        return 3

    def __repr__(self):
        del self.victim[:]
        return 'emptied'


@show
def slice_of_an_emptied_list():
    items = [1, 2, 3, 4]
    return items[:Emptying(items):1]


@show
def slice_of_an_emptied_bytearray():
    data = bytearray(b'abcd')
    del data[1:Emptying(data):1]
    return len(data)


@show
def insert_into_an_emptied_bytearray():
    data = bytearray(b'abcd')
    data.insert(4, Emptying(data))
    return data[-1]


@show
def pprint_of_an_emptied_list():
    items = [[]]
    items.append(Emptying(items))
    return pprint.pformat(items, width=200)[0]


@show
def borrowed_method():
    class Borrower(object):
        append = list.append
    Borrower().append(1)


@show
def borrowed_special_method():
    class Borrower(object):
        __len__ = list.__len__
    len(Borrower())


@show
def next_that_deletes_itself():
    class Once(object):
        def __iter__(self):
            return self

        def __next__(self):
            del Once.__next__, Once.next
        next = __next__
    for _ in Once():
        pass


@show
def iterator_used_up_from_inside():
    class Items(object):
        entered = False

        def __getitem__(self, index):
            if not self.entered:
                self.entered = True
                list(iterator)
            raise IndexError
    iterator = iter(Items())
    return list(iterator)


@show
def key_removed_while_it_is_compared():
    class Key(object):
        def __hash__(self):
            return 1

        def __eq__(self, other):
            table.clear()
            return False
    table = {Key(): 1}
    return Key() in table


@show
def exception_class_that_makes_something_else():
    class Impostor(Exception):
        def __new__(cls):
            return 5
    raise Impostor


@show
def traceback_in_a_loop():
    try:
        raise KeyError
    except KeyError:
        traceback = sys.exc_info()[2]
    if sys.version_info[0] > 2:
        traceback.tb_next = traceback


@show
def keyword_that_is_no_string():
    job = functools.partial(lambda **named: named, a=1)
    job.keywords[1] = 2
    job()


@show
def elements_are_lazy():
    return next(collections.Counter(a=10 ** 12).elements())


@show
def dict_of_an_old_style_class():
    class Base:
        value = 'first'

    class Derived(Base):
        pass
    seen = []
    for value in ['second', 'third']:
        seen.append(Derived().value)
        Base.__dict__['value'] = value
    return seen


@show
def class_cell_that_is_no_cell():
    return type('Named', (object,), {'__classcell__': 5}).__name__


@show
def new_without_a_class():
    collections.namedtuple('Pair', 'a b').__new__(5, 1, 2)


@show
def only_old_style_bases():
    class Old:
        pass
    return type('New', (Old,), {}).__name__
