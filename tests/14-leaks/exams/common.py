# An exam is run after the file that it examines, as one program.
import weakref

JOB = "Invariant 5: A cure still does the program's job"
DIES = "Invariant 6: A cured object dies with its last variable, without a collection"


def check(rule, operation, actual, expected):
    print("\t".join(["check", rule, operation, repr(actual), repr(expected)]))


def check_dead(operation, reference):
    check(DIES, operation, "dead" if reference() is None else "alive", "dead")

