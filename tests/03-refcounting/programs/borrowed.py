# python: 2.7 3.7 3.9 3.14
from sys import getrefcount

def in_callee(thing):
    return getrefcount(thing)

def main():
    local = []
    print("a local: %d" % getrefcount(local))
    print("a local, passed on: %d" % in_callee(local))

main()
shared = []
print("a global: %d" % getrefcount(shared))
print("a global, passed on: %d" % in_callee(shared))
