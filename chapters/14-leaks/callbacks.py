# Chapter 14: Leaks. README.md explains each task.
# TODO task 3: delete this line when you have finished.

import weakref


class Sensor:
    def __init__(self):
        self.degrees = 0
        self.listeners = []

    def subscribe(self, callback):
        """Arranges for `callback`, which may be any function or method, to get each new reading."""
        self.listeners.append(callback)

    def report(self, degrees):
        self.degrees = degrees
        for callback in self.listeners:
            callback(degrees)


class Display:
    """Shows every reading of a sensor."""

    def __init__(self, sensor):
        self.sensor = sensor
        self.shown = []
        sensor.subscribe(self.show)

    def show(self, degrees):
        self.shown.append(degrees)


class Thermostat:
    """`too_cold()` compares the latest reading with `target`, which anyone may change."""

    def __init__(self, sensor, target):
        self.sensor = sensor
        self.target = target
        self.too_cold = lambda: self.sensor.degrees < self.target


def demo():
    sensor = Sensor()
    display = Display(sensor)
    thermostat = Thermostat(sensor, 19)
    sensor.report(17)
    print(display.shown, thermostat.too_cold())


demo()
