# python: 2.7 3.7 3.9 3.14
import sys

print([int(str(n)) is int(str(n)) for n in (-6, -5, 0, 256, 257)])

for text in ("".join(["ab", "cd"]), u"".join([u"ab", u"cd"]), b"".join([b"ab", b"cd"])):
    empty, absent = text[:0], text[:1].upper()
    results = [text + empty, empty + text, text * 1, text[:], text[0:9:1], text.strip()]
    results += [text.replace(absent, empty), text.center(1), text.zfill(1), text.split()[0]]
    results += [text.partition(absent)[0], absent.join([text]), type(text)(text)]
    results += [text.upper().lower(), text[:2] + text[2:], text[::-1][::-1]]
    print([result is text for result in results])
    print([text[:1] is text[:1], text[:2] is text[:2], text[:0] is text[4:]])

word = "".join(["ab", "cd"])
print(["%s" % word is word, "{}".format(word) is word, format(word) is word])
print([str(5) is str(5), chr(200) is chr(200)])

for number in (int("1000"), float("1.5")):
    results = [+number, abs(number), type(number)(number), number.real, number + 0, number * 1]
    print([result is number for result in results])

intern = getattr(sys, "intern", None) or intern
first = intern("-".join(["not", "a", "name"]))
print([first is intern("-".join(["not", "a", "name"])), first is "-".join(["not", "a", "name"])])
