"""A worker process calls each job that it is sent, and sends the result back.

It ends when the bot does, since its input then closes.
"""

import os
import pickle
import signal
import struct
import sys
import traceback
from contextlib import suppress

SIZE = struct.Struct("!I")  # Each pickle is preceded by its size.


def framed(value: object) -> bytes:
    pickled = pickle.dumps(value)
    return SIZE.pack(len(pickled)) + pickled


def serve(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The bot handles Ctrl+C.
    with suppress(AttributeError):  # Windows has no os.nice.
        os.nice(niceness)
    jobs = sys.stdin.buffer
    results = sys.stdout.buffer
    sys.stdout = sys.stderr
    while size := jobs.read(SIZE.size):
        job = pickle.loads(jobs.read(*SIZE.unpack(size)))
        results.write(framed(job()))
        results.flush()


if __name__ == "__main__":
    try:
        serve(int(sys.argv[1]))
    except BrokenPipeError:
        os._exit(0)
    except Exception as error:
        # The error's message is left out, since it could quote a hand.
        trace = "".join(traceback.format_tb(error.__traceback__))
        sys.exit(f"A worker failed: {type(error).__name__}\n{trace}")
