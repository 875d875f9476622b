# python: 2.7 3.7 3.9 3.14
import gc

length = 400
rows = [b"x" * length for _ in range(6000)]
survivors = rows[::300]
before = [id(row) for row in survivors]

del rows
gc.collect()
print([id(row) for row in survivors] == before)
