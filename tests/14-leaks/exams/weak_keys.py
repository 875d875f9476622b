def examine(numbers):
    pages = [Page(["word"] * number) for number in numbers]
    watched = [(weakref.ref(page), weakref.ref(layout_of(page))) for page in pages]
    for place, number in enumerate(numbers):
        is_kept = watched[place][1]() is layout_of(pages[place])
        check(JOB, "whether layout_of(page) gives the same layout again", is_kept, True)
        check(JOB, "lines(1) of %d words" % number, layout_of(pages[place]).lines(1), number)
        pages[place].words = ["word"] * (2 * number + 1)
        check(JOB, "lines(2) after page.words is given a new list", layout_of(pages[place]).lines(2), number + 1)
    while pages:
        del pages[-1]
        page, layout = watched.pop()
        check_dead("a Page after del", page)
        check_dead("its Layout", layout)
