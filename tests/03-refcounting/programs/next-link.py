# python: 2.7 3.7 3.9 3.14
class Link(object):
    def __init__(self, name, rest):
        self.name = name
        self.rest = rest

    def __del__(self):
        print(self.name + " dies")

link = Link("a", Link("b", Link("c", None)))
link = link.rest
print("now at " + link.name)
link = None
print("done")
