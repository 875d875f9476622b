# python: 3.14
import gc

SOURCE = """
class Base:
    def start(self):
        pass

class Child(Base):
    def start(self):
        super().start()
        return gc.get_count()

child = Child()
gc.collect()
kept = [[] for _ in range(%d)]
gc.set_threshold(4)
counts = child.start()
gc.set_threshold(0)
"""

for padding in range(5):
    variables = {"gc": gc}
    exec(SOURCE % padding, variables)
    print(variables["counts"])
