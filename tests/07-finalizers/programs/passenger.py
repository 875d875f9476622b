# python: 3.9 3.14
import gc

class Part:
    __slots__ = ["name", "me", "next"]

    def __del__(self):
        print("__del__ of", self.name)
        if self.name == "q":
            saved.append(self)

saved = []
gc.collect()
p, q, r = Part(), Part(), Part()
p.name, q.name, r.name = "p", "q", "r"
p.me, p.next, q.next = p, q, r

del p, q, r
print("collected", gc.collect())
print("alive:", saved[0].name, saved[0].next.name)
