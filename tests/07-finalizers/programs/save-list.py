# python: 2.7 3.7 3.9 3.14
import gc

gc.collect()
gc.set_debug(gc.DEBUG_SAVEALL)
snake = []
snake.append(snake)
del snake
print(gc.collect())
print(gc.garbage)

gc.set_debug(0)
del gc.garbage[:]
print(gc.collect())
print(gc.garbage)
