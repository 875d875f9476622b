# python: 3.9
import gc

labels = ["%0200d" % number for number in range(20000)]
labels = labels[::100]
gc.collect()
print(len(labels), "labels are left")
