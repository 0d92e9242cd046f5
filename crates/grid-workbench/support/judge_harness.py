"""Runs a Python program many times in one interpreter, with fresh globals each time.

Usage: judge_harness.py PROGRAM STREAMS. The protocol is described in src/executors/warm.rs.
The site imports it instead.
"""

import builtins
import gc
import os
import sys
from contextlib import contextmanager, suppress
from types import CodeType, ModuleType
from typing import Any, Callable, Dict, Iterator, List, TextIO, Tuple, cast

STREAMS = ("stdin", "stdout", "stderr")
# A program stays warm only if it imports no other library than these. Others may have settings that
# outlast a run, or act when the process exits.
KNOWN_MODULES = """__future__ abc array bisect builtins collections copy copyreg dataclasses enum
    fractions functools gc heapq io itertools judge_probe judge_variables math operator os pathlib
    pprint queue random re string sys threading time typing""".split()


class Imports:
    """Notes what each module held when the program imported it, to tell if that has changed."""

    def __init__(self, home: str) -> None:
        self.home = home
        self.real_import = builtins.__import__
        self.depth = 0
        builtins.__import__ = self.noting_import
        self.contents: Dict[str, Dict[str, Any]] = {"builtins": dict(vars(builtins))}

    def noting_import(self, name: str, *args: Any, **options: Any) -> ModuleType:
        self.depth += 1
        try:
            module = self.real_import(name, *args, **options)
        finally:
            self.depth -= 1
        # Record only at the outermost import. In a nested one, the module may be half initialised.
        if self.depth == 0 and module.__name__ not in self.contents:
            self.contents[module.__name__] = dict(vars(module))
        return module

    def forget_own_modules(self, names: List[str]) -> None:
        """Drops those that lie beside the program, so that their globals start afresh too."""
        for name in names:
            file = getattr(sys.modules[name], "__file__", None) or ""
            if file.startswith(os.path.join(self.home, name.split(".")[0])):
                del sys.modules[name]
                self.contents.pop(name, None)

    def changes(self) -> List[Tuple[str, str]]:
        """The module and the name of each thing that was set anew."""
        # Ignore expected changes: each run has new streams, and a package gains its submodules.
        return [
            (name, key)
            for name, held in self.contents.items()
            for key, value in vars(sys.modules.get(name, builtins)).items()
            if (key not in held or held[key] is not value)
            and not (isinstance(value, ModuleType) or name == "sys" and key.strip("_") in STREAMS)
        ]


def execute(code: CodeType, on_exit: Callable[[], None]) -> int:
    """Runs `code` as the main module, and gives its exit status."""
    for number, name in enumerate(STREAMS):
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, "__" + name + "__", stream)
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = code.co_filename
    status, recorder = 0, None
    if "JUDGE_VARIABLES" in os.environ:
        from judge_variables import Recorder

        recorder = Recorder(vars(module))
    try:
        exec(code, vars(module))
    except SystemExit as leaving:
        status = leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    on_exit()
    if recorder:
        recorder.finish()
    for used in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        # The program may have closed, detached or replaced the stream.
        with suppress(AttributeError, ValueError):
            cast(TextIO, used).flush()
    # Close the program's open files now. If collected later, one could close the next run's input.
    vars(module).clear()
    vars(sys).update(dict.fromkeys(STREAMS))
    gc.collect()
    return status


@contextmanager
def settings_kept() -> Iterator[None]:
    """Puts back the settings of the interpreter that a program can change by a call."""
    path, directory, environment = list(sys.path), os.getcwd(), dict(os.environ)
    # Each of these has a getter and a setter in `sys`, if this version of Python has it at all.
    names = ("recursionlimit", "_int_max_str_digits", "switchinterval", "trace", "profile")
    values = {name: getattr(sys, "get" + name)() for name in names if hasattr(sys, "get" + name)}
    thresholds = gc.get_threshold()
    yield
    sys.path[:] = path
    os.chdir(directory)
    if os.environ != environment:
        os.environ.clear()
        os.environ.update(environment)
    for name, value in values.items():
        getattr(sys, "set" + name)(value)
    gc.enable()
    gc.set_threshold(*thresholds)
    if "threading" in sys.modules:
        sys.modules["threading"].stack_size(0)


class Stage:
    """Puts the files in `folder` in place of the standard streams, for one run after another."""

    def __init__(self, folder: str, home: str) -> None:
        modes = ("rb", "ab", "ab")
        self.files = [open(os.path.join(folder, name), mode) for name, mode in zip(STREAMS, modes)]
        self.imports, self.known = Imports(home), set(sys.modules)
        # Freeze the objects that exist now, so that the collection after each run skips them.
        getattr(gc, "freeze", gc.collect)()

    def run(self, code: CodeType, on_exit: Callable[[], None] = lambda: None) -> Tuple[int, bool]:
        """Gives the exit status of `code`, and whether it read any input."""
        for number, file in enumerate(self.files):
            os.dup2(file.fileno(), number)
        os.lseek(0, 0, os.SEEK_SET)
        sys.argv[:] = [code.co_filename]
        with settings_kept():
            status = execute(code, on_exit)
        self.imports.forget_own_modules(list(sys.modules.keys() - self.known))
        self.known = set(sys.modules)
        return status, os.lseek(self.files[0].fileno(), 0, os.SEEK_CUR) > 0

    def is_spoilt(self) -> bool:
        """Whether a run did something that could outlast it."""
        threading = sys.modules.get("threading")
        return bool(
            self.imports.changes()
            or any(name.split(".")[0] not in KNOWN_MODULES for name in self.imports.contents)
            or (threading and threading.active_count() > 1)
        )


def serve(program: str, folder: str) -> None:
    requests, replies = open(os.dup(0), "rb", 0), open(os.dup(1), "wb", 0)
    with open(program, "rb") as source:
        code = compile(source.read(), program, "exec", dont_inherit=True)
    if "judge_at" in code.co_names:
        # Nobody reads the traceback of a program with probes, and quoting so long a source is slow.
        sys.excepthook = lambda *_: None
    stage = Stage(folder, os.environ["SOURCE_FOLDER"])

    replies.write(b"ready\n")
    while requests.read(1):
        outcome = stage.run(code)
        replies.write(b"unfit\n" if stage.is_spoilt() else b"%d %d\n" % outcome)


if __name__ == "__main__":
    serve(*sys.argv[1:])
