# python: 2.7 3.7 3.9 3.14
import math


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))


print((math.sqrt(2), math.exp(1), math.log(10), math.log(8, 2), math.log10(1000), math.log(10**400)))
print((math.sin(math.pi), math.cos(1), math.atan2(1, -1), math.asin(1), math.hypot(3, 4)))
print((math.floor(-1.5), math.ceil(1.2), math.trunc(-1.7), math.modf(2.5), math.frexp(10)))
print((math.factorial(25), math.fsum([0.1] * 10), math.pow(2, 10), math.copysign(1, -0.0)))
attempt(lambda: math.sqrt(-1))
attempt(lambda: math.log(0))
attempt(lambda: math.exp(1000))
attempt(lambda: math.sqrt("4"))
attempt(lambda: math.gcd(12, -18))
attempt(lambda: (math.isqrt(10**30), math.comb(52, 5), math.prod([2, 3.5])))
