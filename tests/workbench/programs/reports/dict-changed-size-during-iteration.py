# python: 3.7 3.9 3.14
import weakref


class Client:
    def __init__(self, name):
        self.name = name
        table[name] = weakref.ref(self, lambda r, name=name: table.pop(name))


table = {}
clients = [Client(n) for n in "abc"]
try:
    for name, ref in table.items():
        print("ping", ref().name)
        clients.pop()
except RuntimeError as e:
    print(e)

safe = weakref.WeakValueDictionary({c.name: c for c in clients})
for name in safe:
    print("ping", name)
    clients.clear()
print(dict(safe), table)
