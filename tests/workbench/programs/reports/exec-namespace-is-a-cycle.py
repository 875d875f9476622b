# python: 2.7 3.7 3.9 3.14
import gc

SOURCE = """
class Noisy(object):
    def __del__(self):
        log.append('freed')
obj = Noisy()
def helper():
    return obj
"""
log = []
gc.collect()
ns = {"log": log}
exec(SOURCE, ns)
del ns
print(log)
gc.collect()
print(log)
print(len(gc.garbage))
