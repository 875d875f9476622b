# python: 3.7 3.9 3.14
import gc

def main():
    gc.disable()
    gc.unfreeze()
    rows = [[] for _ in range(10)]
    print("before:", gc.get_freeze_count())
    listed = len(gc.get_objects())
    gc.freeze()
    frozen = gc.get_freeze_count()
    del rows[:3]
    lost = frozen - gc.get_freeze_count()
    print("all that was listed is frozen:", frozen == listed)
    print("lost by deleting three:", lost)
    gc.unfreeze()
    print("after:", gc.get_freeze_count())

main()
