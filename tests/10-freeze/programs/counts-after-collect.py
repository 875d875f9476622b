# python: 3.7 3.9 3.14
import gc

def main():
    gc.collect()
    a, b, c = gc.get_count()
    gc.freeze()
    d, e, f = gc.get_count()
    gc.unfreeze()
    g, h, i = gc.get_count()
    print((a, b, c), (d, e, f), (g, h, i))

main()
