# python: 2.7 3.7 3.9 3.14
class Kettle:
    def __del__(self):
        print("the kettle is gone")

kettle = Kettle()
shelf = [kettle]

del kettle
print("the name is deleted")
shelf.pop()
print("the shelf is empty")
