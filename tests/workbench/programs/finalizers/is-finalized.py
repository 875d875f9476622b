# python: 3.9 3.14
import gc

saved = []


class Phoenix:
    def __del__(self):
        print("inside", gc.is_finalized(self))
        saved.append(self)


Phoenix()
bird = Phoenix()
print(gc.is_finalized(bird))
bird.me = bird
del bird
gc.collect()
print([gc.is_finalized(each) for each in saved])
