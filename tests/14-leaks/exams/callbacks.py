import gc


def count_weak_references():
    kinds = (weakref.ref, weakref.ProxyType, weakref.CallableProxyType)
    return sum(issubclass(type(found), kinds) for found in gc.get_objects())


def examine(numbers):
    sensor = Sensor()
    thermostat = Thermostat(sensor, 0)
    for degrees, target in zip(numbers, reversed(numbers)):
        sensor.report(degrees)
        thermostat.target = target
        question = "too_cold() at %d degrees, with target changed to %d" % (degrees, target)
        check(JOB, question, thermostat.too_cold(), degrees < target)
    watched, its_sensor = weakref.ref(thermostat), weakref.ref(sensor)
    del thermostat, sensor
    check_dead("the Thermostat after del", watched)
    check_dead("the Thermostat's Sensor after del", its_sensor)

    sensor = Sensor()
    heard = []
    sensor.subscribe(lambda degrees: heard.append(degrees))
    kept, dropped = Display(sensor), Display(sensor)
    for degrees in numbers:
        sensor.report(degrees)
    check(JOB, "what two displays show", [kept.shown, dropped.shown], [numbers, numbers])
    check(JOB, "what a lambda that only the sensor holds has heard", heard, numbers)
    watched = weakref.ref(dropped)
    del dropped
    check_dead("a Display after del, while its sensor lives", watched)
    sensor.report(99)
    check(JOB, "what the other display shows after that", kept.shown, numbers + [99])
    watched, its_sensor = weakref.ref(kept), weakref.ref(sensor)
    del kept, sensor
    check_dead("the last Display after del", watched)
    check_dead("the Displays' Sensor after del", its_sensor)

    sensor = Sensor()
    before = count_weak_references()
    for degrees in range(30):
        Display(sensor)
        sensor.report(degrees)
    piled_up = count_weak_references() - before > 10
    question = "the listeners of 30 dead Displays, after a report"
    check(DIES, question, "still stored" if piled_up else "dropped", "dropped")

    sensor = Sensor()
    logged = []
    try:
        sensor.subscribe(logged.append)
        for degrees in numbers:
            sensor.report(degrees)
    except (TypeError, AttributeError) as error:
        logged = error
    check(JOB, "a list after its append, a built-in method, is subscribed", logged, numbers)
