# python: 2.7 3.7 3.9 3.14
# Does a module that I made by hand die, and what happens to the globals of its functions?
import gc
import types


class Big(object):
    def __del__(self):
        print("big gone")


module = types.ModuleType("scratch", "Made by hand.")
print([module, module.__doc__, sorted(vars(module))])
module.big = Big()
exec("def get(): return big", vars(module))
get = module.get
del module
print(type(get()).__name__)
del get
print("deleted")
gc.collect()


class Lazy(types.ModuleType):
    def __getattr__(self, name):
        return name.upper()


lazy = Lazy("lazy")
lazy.big = Big()
print([lazy.__name__, lazy.anything, isinstance(lazy, types.ModuleType)])
del lazy
print("end")
