# python: 3.7 3.9 3.14
from weakref import WeakKeyDictionary


class Grade:
    def __init__(self, store):
        self.values = store

    def __get__(self, instance, owner):
        if instance is None:
            return self
        return self.values.get(instance, 0)

    def __set__(self, instance, value):
        if not 0 <= value <= 100:
            raise ValueError("out of range")
        self.values[instance] = value


class Exam:
    leaky = Grade({})
    tidy = Grade(WeakKeyDictionary())


for n in range(4):
    Exam().leaky = n
    Exam().tidy = n
print(len(Exam.leaky.values), len(Exam.tidy.values))
