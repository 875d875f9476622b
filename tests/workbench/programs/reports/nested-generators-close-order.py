# python: 3.7 3.9 3.14
def tag(name, inner):
    try:
        yield from inner
    finally:
        print("cleanup", name)


def lines():
    try:
        yield from "abc"
    finally:
        print("cleanup source")


def first(pipeline):
    for item in pipeline:
        return item


print(first(tag("outer", tag("middle", lines()))))
source = lines()
wrapped = (c.upper() for c in source)
print(next(wrapped))
del wrapped
print("source is still open:", source.gi_frame is not None)
