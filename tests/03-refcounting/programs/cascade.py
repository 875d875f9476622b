# python: 2.7 3.7 3.9 3.14
class Noisy(object):
    def __init__(self, name, *parts):
        self.name = name
        self.parts = list(parts)

    def __del__(self):
        print(self.name + " dies")

spoon = Noisy("spoon")
tray = Noisy("tray", Noisy("cup", spoon), Noisy("pot", Noisy("lid")))
del tray
print("the spoon is still here")
del spoon
print("the end")
