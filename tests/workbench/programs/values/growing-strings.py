# python: 2.7 3.7 3.9 3.14
# A long string that is read while it grows is kept in parts, which must not show.
import sys

state = 1


def pick(limit):
    global state
    state = state * 48271 % 2147483647
    return state % limit


for letters in "abc\n", u"ab\xe9\u4e2d", u"ab\U0001f600\n":
    text, model, seen, wrong = letters[:0], [], [], 0
    for step in range(400):
        added = [letters[pick(3)] for _ in range(pick(700 if step % 50 == 49 else 30) + 1)]
        if step % 90 == 60:
            added.append(letters[3])
        earlier = text
        text += letters[:0].join(added)
        model += added
        start = pick(len(text))
        end = start + pick(1500)
        wrong += text[-1] != model[-1] or text[start] != model[start]
        wrong += list(text[start:end]) != model[start:end]
        wrong += list(text[end:start:-37]) != model[end:start:-37]
        wrong += not (text.startswith(earlier) and text.endswith(text[start:]))
        seen += [text.find(letters[3], start), text.rfind(letters[3], 0, end), letters[3] in text]
        seen += [text.rfind(text[start : start + 5]), text.count(letters[1], start, end)]
    twice = text + text
    print([wrong, len(twice), sum(seen), sys.getsizeof(twice), {text: 1}[twice[len(text) :]]])
