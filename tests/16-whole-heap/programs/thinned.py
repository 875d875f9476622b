# python: 3.9 3.14
import gc

def work():
    gc.collect()
    for _ in range(30):
        list(range(1000, 3000))

readings = list(range(1000, 201000))
work()
samples = readings[::1000]
del readings
work()
print(len(samples), "samples")
del samples
work()
