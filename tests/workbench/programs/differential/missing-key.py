# python: 2.7 3.7 3.9 3.14
# A KeyError holds its key in a tuple from the moment that it is raised.
import gc


class Key(object):
    pass


def holders(key):
    return sum(type(each) is tuple for each in gc.get_referrers(key))


def look_up(key):
    try:
        {}[key]
    finally:
        print(holders(key))


try:
    look_up(Key())
except KeyError as error:
    print(len(error.args))
