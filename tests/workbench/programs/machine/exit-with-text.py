# python: 2.7 3.7 3.9 3.14
# record: stderr
import sys


try:
    sys.exit("giving up")
finally:
    print("cleaned up")
