# python: 3.7 3.9 3.14
import gc

class Kettle:
    def __del__(self):
        print("the kettle is freed")

shelf = [Kettle()]
gc.freeze()
print("tracked:", gc.is_tracked(shelf))
print("listed:", any(each is shelf for each in gc.get_objects()))
del shelf
print("the end")
