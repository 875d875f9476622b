# python: 2.7 3.7 3.9 3.14
class Guest(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("%s leaves, and sees %s" % (self.name, [each.name for each in room]))

room = [Guest(name) for name in "abcde"]
room[0] = Guest("f")
room[1:3] = [Guest("g")]
del room[:]
