"""Replaces the parts of Python that learners use and a browser lacks, or that would kill it."""

import functools
import importlib
import os
import sys
import threading
import traceback
from pathlib import Path
from types import FrameType

# How many of a traceback's innermost frames are printed.
FRAMES_SHOWN = 12
# The frames of the files in this folder are the judge's own.
SUPPORT = os.path.dirname(__file__)


def install(stdin: Path, stdout: Path) -> None:
    vars(os)["_exit"] = sys.exit
    for device, file in (("/dev/stdin", stdin), ("/dev/stdout", stdout)):
        os.remove(device)
        os.symlink(file, device)
    # Learners start a thread only to get a deep stack, so run it as a plain call.
    vars(threading)["stack_size"] = lambda *_: 0
    for name, method in (("start", run_thread), ("join", lambda *_, **__: None)):
        setattr(threading.Thread, name, method)
    use_python_caches()


def run_thread(thread: threading.Thread) -> None:
    try:
        thread.run()
    except Exception as error:
        print_exception(error)
        take_apart(error)
    except SystemExit:
        pass


def use_python_caches() -> None:
    """Recursion through the C version of `functools.cache` overflows the browser's small stack."""
    accelerator = vars(sys.modules["_functools"])
    wrapper = accelerator.pop("_lru_cache_wrapper")
    importlib.reload(functools)
    accelerator["_lru_cache_wrapper"] = wrapper


def print_exception(error: BaseException) -> None:
    """Prints the end of a traceback."""
    shown = traceback.TracebackException.from_exception(error, limit=-FRAMES_SHOWN)
    shown.stack[:] = [frame for frame in shown.stack if not frame.filename.startswith(SUPPORT)]
    shown.print()


def take_apart(error: BaseException) -> None:
    """Python frees a chain by recursion, so a runaway one's traceback would overflow that stack."""
    trace = error.__traceback__
    frames: list[FrameType] = []
    while trace:
        frames.append(trace.tb_frame)
        trace.tb_next, trace = None, trace.tb_next
    # Each frame refers to its caller, so release the innermost first.
    while frames:
        frames.pop()
