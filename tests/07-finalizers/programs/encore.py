# python: 2.7 3.7 3.9 3.14
stage = []

class Singer(object):
    encores = 2

    def __del__(self):
        print("__del__ runs")
        if self.encores > 0:
            self.encores -= 1
            stage.append(self)

Singer()
while stage:
    print("back on stage")
    stage.pop()
print("the hall is empty")
