class Luggage:
    pass


def examine(numbers):
    def weigh(number):
        if number % 2:
            raise OverflowError("%d is too heavy" % number)
        return number

    def caller(job, number):
        luggage = Luggage()
        result = job.run(lambda: weigh(number))
        return result, weakref.ref(luggage)

    job = Job()
    for number in numbers + [2 * numbers[0] + 1]:
        result, luggage = caller(job, number)
        failure = "OverflowError in weigh: %d is too heavy" % number
        check(JOB, "run() of weigh(%d)" % number, result, None if number % 2 else number)
        check(JOB, "explain() after that", job.explain(), failure if number % 2 else "no error")
    check_dead("a variable of the function that called run(), after its return", luggage)
    watched = weakref.ref(job)
    del job
    check_dead("the Job after del", watched)
