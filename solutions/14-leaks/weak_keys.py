import weakref


class Page:
    def __init__(self, words):
        self.words = words


class Layout:
    """Costly to make, so each page has only one. It follows changes to its page."""

    def __init__(self, page):
        # #region task 6
        # was: self.page = page
        # The dictionary holds this value strongly, so the value must not hold its key.
        self.page = weakref.proxy(page)
        # #endregion

    def lines(self, words_per_line):
        return -(-len(self.page.words) // words_per_line)


layouts = weakref.WeakKeyDictionary()


def layout_of(page):
    """A page's layout, which lives exactly as long as the page."""
    if page not in layouts:
        layouts[page] = Layout(page)
    return layouts[page]


def demo():
    total = 0
    for length in range(200):
        page = Page(["word"] * length)
        total += layout_of(page).lines(12)
    del page
    print(total, "lines;", len(layouts), "layouts are left")


demo()
