SIZE = 100000


class Vector:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def plus(self, other):
        return Vector(self.x + other.x, self.y + other.y)


class Body:
    drag = 0.5

    def __init__(self):
        self.place = Vector(0.0, 0.0)
        self.speed = Vector(1.0, 2.0)
        self.moves = 0

    @property
    def height(self):
        return self.place.y

    def move(self):
        self.place = self.place.plus(self.speed)
        self.moves += 1


class Ball(Body):
    def move(self):
        super().move()
        if self.height > 1000.0:
            self.place.y *= self.drag


def main():
    balls = [Ball() for _ in range(10)]
    for step in range(SIZE):
        balls[step % 10].move()
    print(balls[0].moves, balls[0].height)


main()
