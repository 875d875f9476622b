# python: 3.7 3.9 3.14
import weakref


class Tracked:
    def __init_subclass__(cls, **kwargs):
        super().__init_subclass__(**kwargs)
        cls.instances = weakref.WeakSet()

    def __new__(cls, *args, **kwargs):
        self = super().__new__(cls)
        cls.instances.add(self)
        return self


class Enemy(Tracked):
    def __init__(self, hp):
        self.hp = hp


wave = [Enemy(hp) for hp in (3, 0, 5, 0)]
print(len(Enemy.instances))
wave[:] = filter(lambda e: e.hp, wave)
print(sorted(e.hp for e in Enemy.instances))
wave.pop()
print([*map(vars, Enemy.instances)])
