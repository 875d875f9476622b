# python: 2.7 3.7 3.9 3.14
import gc

class Kettle:
    def __del__(self):
        print("the kettle is gone")

shelf = [Kettle()]
shelf.append(shelf)

del shelf
print("nothing can reach the shelf now")
gc.collect()
print("the collector has run")
