SIZE = 100000


def main():
    sessions = {}
    window = SIZE // 10
    totals = {}
    for number in range(SIZE):
        sessions[number * 7919] = {"user": number % 500, "hits": 1}
        if number >= window:
            session = sessions.pop((number - window) * 7919)
            totals[session["user"]] = totals.get(session["user"], 0) + session["hits"]
    print(len(sessions), sum(totals.values()))


main()
