import weakref


class Sensor:
    def __init__(self):
        self.degrees = 0
        self.listeners = []

    def subscribe(self, callback):
        """Arranges for `callback`, which may be any function or method, to get each new reading."""
        # #region task 3
        # was: self.listeners.append(callback)
        if hasattr(callback, "__func__"):
            self.listeners.append(weakref.WeakMethod(callback))
        else:
            # A function or a built-in method may have no other owner, so it is held strongly.
            self.listeners.append(lambda: callback)
        # #endregion

    def report(self, degrees):
        self.degrees = degrees
        # #region task 3
        # was: for callback in self.listeners:
        # was:     callback(degrees)
        # Calling a listener gives its callback, or None if that has died.
        self.listeners = [listener for listener in self.listeners if listener() is not None]
        for callback in [listener() for listener in self.listeners]:
            callback(degrees)
        # #endregion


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
        # #region task 3
        # was: self.too_cold = lambda: self.sensor.degrees < self.target

    def too_cold(self):
        # A method is given its object at each call, so nothing has to store it.
        return self.sensor.degrees < self.target
        # #endregion


def demo():
    sensor = Sensor()
    display = Display(sensor)
    thermostat = Thermostat(sensor, 19)
    sensor.report(17)
    print(display.shown, thermostat.too_cold())


demo()
