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
            # #region task 4
            # was: self.failure = error
            # Text holds no frames. Python deletes `error` itself at the end of the clause.
            self.failure = describe(error)
            # #endregion

    def explain(self):
        """Says how the latest run went."""
        if self.failure is None:
            return "no error"
        # #region task 4
        # was: return describe(self.failure)
        return self.failure
        # #endregion


def parse():
    raise ValueError("no digits")


def demo():
    job = Job()
    job.run(parse)
    print(job.explain())


demo()
