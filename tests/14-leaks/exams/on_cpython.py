# python: 3.7 3.9 3.14
# Sets each exam to the starter and to the cure on real CPython, and prints the checks that fail.
import contextlib
import gc
import io

gc.disable()
for name in ["callbacks.py", "tracebacks.py", "generators.py", "weak_keys.py"]:
    for tree in ["chapters", "solutions"]:
        paths = ["../../../%s/14-leaks/%s" % (tree, name), "common.py", name]
        source = "\n".join(open(path).read() for path in paths)
        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(source + "\nexamine([3, 8, 1])", {"__name__": "__main__"})
        print("%s/14-leaks/%s" % (tree, name))
        for line in output.getvalue().splitlines():
            if line.startswith("check\t"):
                _, rule, operation, actual, expected = line.split("\t")
                if actual != expected:
                    print("  %s: %s" % (operation, actual))
