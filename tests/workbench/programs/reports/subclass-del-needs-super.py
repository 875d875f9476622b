# python: 2.7
class Resource:
    opened = []

    def __init__(self, name):
        self.name = name
        self.opened.append(name)

    def __del__(self):
        self.opened.remove(self.name)


class Cursor(Resource):
    def __del__(self):
        print "cursor %r closing" % self.name


class Careful(Resource):
    def __del__(self):
        Resource.__del__(self)


for i in xrange(2):
    Cursor("c%d" % i)
    Careful("k%d" % i)
print >>__import__("sys").stdout, "leaked:", Resource.opened
