"""A worker process: calls each job that it is sent, and sends the result back.

It ends when the bot does, since its input then closes.
"""

import os
import pickle
import signal
import struct
import sys
import traceback
from contextlib import suppress

SIZE = struct.Struct("!I")  # goes before each pickle


def framed(value: object) -> bytes:
    pickled = pickle.dumps(value)
    return SIZE.pack(len(pickled)) + pickled


def serve(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle
    with suppress(AttributeError):  # Windows has no nice
        os.nice(niceness)
    jobs, results, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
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
        # Not its text, which could quote a hand.
        trace = "".join(traceback.format_tb(error.__traceback__))
        sys.exit(f"A worker failed: {type(error).__name__}\n{trace}")
