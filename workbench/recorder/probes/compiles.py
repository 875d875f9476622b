"""Reads one source a line, in hexadecimal, and answers with an empty line or compile()'s error."""
import binascii
import signal
import sys
import warnings

warnings.simplefilter('ignore')

for line in iter(sys.stdin.readline, ''):
    # Python 2 folds constants such as 10 ** 10 ** 10, however long that takes.
    signal.alarm(5)
    answer = ''
    try:
        compile(binascii.unhexlify(line.strip()), 'program.py', 'exec')
    except SyntaxError as error:
        answer = 'line %s: %r' % (error.lineno, error.msg)
    except Exception as error:
        answer = repr(error)
    signal.alarm(0)
    sys.stdout.write(answer + '\n')
    sys.stdout.flush()
