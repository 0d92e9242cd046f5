"""What the harness needs in a browser, where there is one interpreter and no process to end.

A run and its outcome are the `PythonRun` and `PythonOutcome` of protocol.js.
"""

import atexit
import json
import linecache
import os
import shutil
import signal
import sys
import traceback
from functools import lru_cache
from pathlib import Path
from types import CodeType, TracebackType
from typing import Any

import stand_ins
from judge_harness import STREAMS, Stage
from judge_probe import SETTING_FILE
from judge_variables import VARIABLES_FILE, WATCHED_FILE

MONITOR = sys.monitoring.DEBUGGER_ID
ADVANCES = (sys.monitoring.events.LINE, sys.monitoring.events.JUMP)
# How much of standard error is kept, from its end.
STDERR_KEPT = 1 << 16


class Stopped(BaseException):
    """The run has passed a limit."""


class Runner:
    """Runs any program on the streams in `folder`, and undoes what it did to the interpreter."""

    def __init__(self, folder: str) -> None:
        self.stdin, self.stdout, self.stderr = (Path(folder, name) for name in STREAMS)
        self.stdin.touch()
        self.lacked_module = self.source = ""
        self.has_probes = False
        sys.monitoring.use_tool_id(MONITOR, "judge")
        for event in ADVANCES:
            sys.monitoring.register_callback(MONITOR, event, self.unwind)
        stand_ins.install(self.stdin, self.stdout)
        atexit._clear()
        self.stage = Stage(folder, os.getcwd())

    def syntax_error(self, source: str, file: str) -> str:
        # Python quotes lines from a cache, which may hold an earlier program of the same name.
        linecache.clearcache()
        try:
            compiled(source, file)
        except (SyntaxError, ValueError) as error:
            return "".join(traceback.format_exception_only(error))
        return ""

    def prepare(self, request: str) -> None:
        """Gets a run ready. This is not timed."""
        self.request = run = json.loads(request)
        self.source = self.source if run["source"] is None else run["source"]
        self.has_probes = run["setting"] is not None
        self.code = compiled(self.source, run["file"])
        self.write_files(run)
        linecache.clearcache()
        self.lacked_module = ""
        sys.excepthook = self.report
        # The worker stops a run by raising SIGINT in Python.
        signal.signal(signal.SIGINT, lambda *_: sys.monitoring.set_events(MONITOR, sum(ADVANCES)))

    def execute(self) -> None:
        """Runs the program. The worker raises its signal only during this call."""
        self.status, self.read_input = self.stage.run(self.code, atexit._run_exitfuncs)

    def finish(self) -> str:
        """Undoes the run, and any signal that came too late to stop it. Gives its outcome."""
        sys.monitoring.set_events(MONITOR, 0)
        self.restore_modules()
        outcome = {
            "status": self.status,
            "readInput": self.read_input,
            "stdout": read(self.stdout)[: self.request["output"]],
            "stderr": read(self.stderr)[-STDERR_KEPT:],
            "files": {name: read(Path(name)) for name in self.request["reserved"]},
            "variables": read(Path(VARIABLES_FILE)),
            "lackedModule": self.lacked_module,
        }
        for path in list(Path().iterdir()):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
        return json.dumps(outcome)

    def write_files(self, run: dict[str, Any]) -> None:
        files = {self.stdin: run["input"], self.stdout: "", self.stderr: ""}
        if self.has_probes:
            files[Path(SETTING_FILE)] = run["setting"]
        else:
            # A traceback quotes its lines from the file.
            files[Path(run["file"])] = self.source
        files.update({Path(name): run["input"] for name in run["supplied"]})
        os.environ.pop("JUDGE_VARIABLES", None)
        if run["watched"] is not None:
            os.environ["JUDGE_VARIABLES"] = "true"
            files[Path(WATCHED_FILE)] = run["watched"]
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", "replace")

    def report(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        if isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names:
            self.lacked_module = error.name
        if not self.has_probes:
            stand_ins.print_exception(error)
        stand_ins.take_apart(error)

    def unwind(self, code: CodeType, *_: int) -> None:
        """Fails each line of the program, so that no `except` of its own can keep it going."""
        if code.co_filename == self.code.co_filename:
            raise Stopped

    def restore_modules(self) -> None:
        imports = self.stage.imports
        for name, key in imports.changes():
            if name in sys.modules:
                held, contents = imports.contents[name], vars(sys.modules[name])
                del contents[key]
                contents.update({key: held[key]} if key in held else {})


@lru_cache(maxsize=4)
def compiled(source: str, file: str) -> CodeType:
    return compile(source, file, "exec", dont_inherit=True)


def read(path: Path) -> str:
    return path.read_text("utf-8", "replace", newline="") if path.exists() else ""
