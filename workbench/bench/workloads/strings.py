SIZE = 40000


def main():
    lengths = 0
    log = ""
    for number in range(SIZE):
        line = "user%d, %s ,visit=%s" % (number % 97, "North" + str(number), number * 7)
        name, region, visit = [field.strip() for field in line.split(",")]
        label = f"{name.upper()}:{region[:3].lower()}:{visit.replace('visit=', '#')}"
        if label.startswith("USER1") and "#7" in label:
            log += label
        lengths += len("-".join([name, label]))
    print(lengths, len(log))


main()
