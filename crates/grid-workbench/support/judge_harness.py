"""Runs a Python program many times in one interpreter, with fresh globals each time.

Usage: judge_harness.py PROGRAM STREAMS. The protocol is described in src/executors/warm.rs.
"""

import builtins
import os
import sys
import traceback
from types import CodeType, ModuleType
from typing import Any, Dict, List

STREAMS = ("stdin", "stdout", "stderr")
# What these set up acts on the whole process, or when it ends.
LASTING_MODULES = {"atexit", "multiprocessing", "resource", "signal"}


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
        # Deeper down, a module may be only half made.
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

    def have_changed(self) -> bool:
        # The streams are made anew for each run, and a package gains each submodule that is loaded.
        return not LASTING_MODULES.isdisjoint(self.contents) or any(
            (key not in held or held[key] is not value)
            and not (isinstance(value, ModuleType) or name == "sys" and key.strip("_") in STREAMS)
            for name, held in self.contents.items()
            for key, value in vars(sys.modules.get(name, builtins)).items()
        )


def execute(code: CodeType) -> int:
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
    except BaseException:
        traceback.print_exc()
        status = 1
    if recorder:
        recorder.finish()
    for used in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if used is not None and not getattr(used, "closed", False):
            used.flush()
    # This closes the files that the program left open.
    vars(module).clear()
    return status


def serve(program: str, folder: str) -> None:
    requests, replies = open(os.dup(0), "rb", 0), open(os.dup(1), "wb", 0)
    modes = ("rb", "ab", "ab")
    files = [open(os.path.join(folder, name), mode) for name, mode in zip(STREAMS, modes)]
    with open(program, "rb") as source:
        code = compile(source.read(), program, "exec", dont_inherit=True)
    sys.argv = [program]
    path, directory, recursion_limit = list(sys.path), os.getcwd(), sys.getrecursionlimit()
    imports, known = Imports(os.environ["SOURCE_FOLDER"]), set(sys.modules)

    replies.write(b"ready\n")
    while requests.read(1):
        for number, file in enumerate(files):
            os.dup2(file.fileno(), number)
        os.lseek(0, 0, os.SEEK_SET)
        status = execute(code)
        read_input = os.lseek(files[0].fileno(), 0, os.SEEK_CUR) > 0

        sys.path[:] = path
        os.chdir(directory)
        sys.setrecursionlimit(recursion_limit)
        imports.forget_own_modules(list(sys.modules.keys() - known))
        known = set(sys.modules)
        threading = sys.modules.get("threading")
        is_unfit = imports.have_changed() or threading and threading.active_count() > 1
        replies.write(b"unfit\n" if is_unfit else b"%d %d\n" % (status, read_input))


if __name__ == "__main__":
    serve(*sys.argv[1:])
