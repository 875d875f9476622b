import weakref

SIZE = 30000


class Page:
    pass


def main():
    by_number = weakref.WeakValueDictionary()
    notes = weakref.WeakKeyDictionary()
    seen = weakref.WeakSet()
    recent = [None] * (SIZE // 10)
    hits = 0
    for number in range(SIZE):
        page = recent[number % len(recent)] = Page()
        by_number[number] = page
        notes[page] = number
        seen.add(page)
        hits += by_number.get(number // 2) is not None
    print(hits, len(by_number), len(notes), len(seen))


main()
