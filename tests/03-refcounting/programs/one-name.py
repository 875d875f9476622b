# python: 2.7 3.7 3.9 3.14
import sys

class Kettle(object):
    pass

kettle = Kettle()
print(sys.getrefcount(kettle))
