# python: 3.7 3.9 3.14
size, name = 1536, "caf\xe9"
print(f"{size / 1024:.1f} KiB|{size:>8,}|{name!r:10}|{name!a}|{size:{'0'}{6}x}")
print(repr("\t\x00\x7f\xa0\xe9\u200b\U0001f40d'\""), "stra\xdfe".upper(), "\xdf".casefold())
print(bytes(3), bytes([1, 255]), bytes(name, "utf-8"), str(b"ab", "ascii"), str(b"ab"), list(b"ab"))
print(b"\x01\xff".hex(), bytes.fromhex("01 ff"), b"%d %s" % (1, b"x"), 97 in b"a")
print((1024).to_bytes(2, "little"), int.from_bytes(b"\xff\xfe", "big", signed=True), int("\u0663"))
print("abc".translate(str.maketrans("ab", "xy", "c")), b"abc".translate(bytes.maketrans(b"a", b"z")))
print("{a}".format_map({"a": 1}), "a b c".split(maxsplit=1), type(iter("a")), type(iter(name)))
