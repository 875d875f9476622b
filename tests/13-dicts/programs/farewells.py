# python: 3.7 3.9 3.14
class Guest:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(self.name, "leaves, and sees", [each.name for each in room.values()])

room = {}
room["seat"] = Guest("a")
room[Guest("key b")] = Guest("b")
room[Guest("key c")] = Guest("c")
room["seat"] = Guest("d")
room.clear()
