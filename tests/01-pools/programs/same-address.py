# python: 2.7 3.7 3.9 3.14
class Cat(object):
    pass

class Dog(object):
    pass

cat = Cat()
address = id(cat)
del cat

dog = Dog()
print(id(dog) == address)
