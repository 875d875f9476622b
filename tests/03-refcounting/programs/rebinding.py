# python: 2.7 3.7 3.9 3.14
class Guest(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("%s leaves, and sees %s in the seat" % (self.name, seat[0] and seat[0].name))

seat = [Guest("Ada")]
seat[0] = seat[0]
print("Ada is still seated")
seat[0] = Guest("Bea")
seat[0] = None
