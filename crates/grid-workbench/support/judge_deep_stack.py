"""Runs a Python program in a thread with a deep stack, where the interpreter's own is shallow.

Usage: judge_deep_stack.py PROGRAM. It prints and ends as `python PROGRAM` would.
"""

import sys
import threading
import traceback
from types import ModuleType
from typing import List

# Windows commits real memory for all of a thread's stack, and refuses 256 MiB. From Python 3.11
# on, a plain call uses none of the stack, so far less will do.
STACK_SIZE = (64 if sys.platform == "win32" and sys.version_info >= (3, 11) else 255) << 20


def execute(program: str, exits: List[SystemExit]) -> None:
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = program
    try:
        with open(program, "rb") as source:
            code = compile(source.read(), program, "exec", dont_inherit=True)
        exec(code, vars(module))
    except SystemExit as leaving:
        exits.append(leaving)
    except BaseException as error:
        own_frame = error.__traceback__
        traceback.print_exception(type(error), error, own_frame and own_frame.tb_next)
        exits.append(SystemExit(1))


def main() -> None:
    del sys.argv[0]
    exits: List[SystemExit] = []
    threading.stack_size(STACK_SIZE)
    thread = threading.Thread(target=execute, args=(sys.argv[0], exits))
    thread.start()
    thread.join()
    if exits:
        raise exits[0]


if __name__ == "__main__":
    main()
