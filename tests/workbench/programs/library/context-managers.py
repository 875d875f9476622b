# python: 3.7 3.9 3.14
import contextlib
import io


class Noisy:
    def __init__(self, name):
        self.name = name

    def close(self):
        print("close", self.name)

    def __del__(self):
        print("del", self.name)


@contextlib.contextmanager
def guard(item, swallow=False):
    "Guards."
    try:
        yield item.name
    except KeyError:
        if not swallow:
            raise
    print("after")


print(guard.__name__, guard.__doc__)
with guard(Noisy("a"), swallow=True) as name:
    raise KeyError(name)
print("swallowed")
try:
    with guard(Noisy("b")):
        raise KeyError("b")
except KeyError as error:
    print(repr(error))
with contextlib.ExitStack() as stack:
    stack.enter_context(contextlib.closing(Noisy("c")))
    stack.callback(print, "callback", end="!\n")
    stack.enter_context(contextlib.suppress(ValueError, KeyError))
    raise KeyError
with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.nullcontext(3) as three:
    print("one\ntwo", three)
out.seek(0)
print(list(out), out.tell(), repr(out.getvalue()))
out.close()
try:
    out.write("x")
except ValueError as error:
    print(error)
