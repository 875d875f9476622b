# python: 2.7 3.7 3.9 3.14
import sys


class Document(object):
    def __init__(self, text):
        self.text = text

    @property
    def words(self):
        try:
            return self._words
        except AttributeError:
            self._words = self.text.split()
            return self._words

    @words.deleter
    def words(self):
        del self._words


doc = Document("to be or not to be")
w = doc.words
print(sys.getrefcount(w))
print(sys.getrefcount(doc))
print(w[0] is w[4])
del doc.words
print(sys.getrefcount(w))
print(sorted(vars(doc)))
