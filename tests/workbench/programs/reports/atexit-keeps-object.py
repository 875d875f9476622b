# python: 2.7 3.7 3.9 3.14
import atexit


class Log(object):
    def __init__(self, name, register):
        self.name = name
        if register:
            atexit.register(self.close)

    def close(self):
        print("close " + self.name)

    def __del__(self):
        print("del " + self.name)


Log("plain", False)
Log("registered", True)
print("exiting")
