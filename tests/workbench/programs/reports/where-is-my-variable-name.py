# python: 2.7 3.7 3.9 3.14
import gc


class Config(object):
    pass


def names_of(obj):
    found = []
    for referrer in gc.get_referrers(obj):
        if isinstance(referrer, dict):
            found += [k for k, v in referrer.items() if v is obj and k != "obj"]
    return sorted(found)


settings = alias = Config()
registry = {"default": settings}
print(names_of(settings))
del alias
registry.clear()
print(names_of(settings))
