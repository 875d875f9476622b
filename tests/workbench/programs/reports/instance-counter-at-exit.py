# python: 2.7 3.7 3.9 3.14
class Person(object):
    population = 0

    def __init__(self, name):
        self.name = name
        Person.population += 1

    def __del__(self):
        type(self).population -= 1
        print("%s leaves, %d left" % (self.name, self.population))


swaroop = Person("Swaroop")
kalam = Person("Kalam")
_guest = Person("Guest")
print("end of script")
