# python: 2.7 3.7 3.9 3.14
def triple(item):
    return (item, item, item)

def main():
    first = triple(1)
    address = id(first)
    length = first.__sizeof__() - b"".__sizeof__() + 16
    del first

    strangers = [b"x" * (length + step) for step in range(17) for _ in range(50)]
    print(address in [id(each) for each in strangers])
    print(id(triple(2)) == address)

main()
