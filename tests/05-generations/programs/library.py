# python: 3.9 3.14
import gc

gc.disable()
library = [["book", number] for number in range(10000)]
gc.collect()

for number in range(10):
    note = []
    note.append(note)
del note

young = len(gc.get_objects(0))
print("over 10,000 containers:", len(gc.get_objects()) > 10000)
print("new since the last collection:", young)
print("garbage among the new:", gc.collect(0))
