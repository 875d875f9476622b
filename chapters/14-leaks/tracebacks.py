# Chapter 14: Leaks. README.md explains each task.
# TODO task 4: delete this line when you have finished.

def describe(error):
    """One line, such as "ValueError in parse: no digits"."""
    last = error.__traceback__
    while last.tb_next is not None:
        last = last.tb_next
    return "%s in %s: %s" % (type(error).__name__, last.tb_frame.f_code.co_name, error)


class Job:
    def __init__(self):
        self.failure = None

    def run(self, work):
        """Returns what `work()` returns, or None if it raises an exception."""
        self.failure = None
        try:
            return work()
        except Exception as error:
            self.failure = error

    def explain(self):
        """Says how the latest run went."""
        if self.failure is None:
            return "no error"
        return describe(self.failure)


def parse():
    raise ValueError("no digits")


def demo():
    job = Job()
    job.run(parse)
    print(job.explain())


demo()
