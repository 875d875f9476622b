# python: 2.7
class Noisy(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(self.name)


class Classic:
    held = Noisy("held by the class")


instance = Classic()
instance.held = Noisy("held by the instance")
del Classic, instance
