# python: 2.7
import sys

class Courier:
    def __init__(self):
        try:
            raise RuntimeError("no such street")
        except RuntimeError:
            self.error = sys.exc_info()

courier = Courier()
print(courier.error)
print(courier.error[2].tb_frame)
print(courier.error[2].tb_frame.f_locals)
