# python: 3.9 3.14
class Order:
    def __init__(self, prices):
        self.prices = prices
        self.total = lambda: sum(self.prices)

    def __del__(self):
        global closed
        closed += 1

closed = 0
for number in range(50):
    Order([number, 5]).total()
print(closed, "of 50 orders are closed")
