# python: 3.7 3.9 3.14
import gc


class Db:
    def __del__(self):
        self.open = False
        print("db closed")


class Cursor:
    def __del__(self):
        print("cursor sees db open:", getattr(self.db, "open", True))


def connect(cursor_first):
    if cursor_first:
        cur = Cursor()
        db = Db()
    else:
        db = Db()
        cur = Cursor()
    db.cursors, cur.db = [cur], db


for order in (True, False):
    gc.collect()
    connect(order)
    gc.collect()
    print(gc.garbage)
