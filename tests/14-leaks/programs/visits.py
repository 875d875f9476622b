# python: 3.9 3.14
class Visit:
    def __init__(self, site):
        site.hooks["close"].append(self.leave)

    def leave(self):
        pass

class Site:
    def __init__(self):
        self.hooks = {"close": []}

site = Site()
for number in range(1000):
    Visit(site)
print(len(site.hooks["close"]))
