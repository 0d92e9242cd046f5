"""Copies a Python program's variables out, and finds the line that last changes one of them.

The format is that of `Execution::variables` in the crate grid-judge.
"""

import json
import os
import sys
from collections import deque
from itertools import islice
from types import FrameType, ModuleType
from typing import Any, Dict, Optional, Tuple

VARIABLES_FILE = "judge-variables.json"
WATCHED_FILE = "judge-watched.txt"
MOST_ITEMS = 32
MOST_DEPTH = 5
MOST_VALUES = 6000


class Copier:
    """Turns one variable into plain data, or gives up on it if it is too large."""

    def __init__(self) -> None:
        self.room = MOST_VALUES

    def copy(self, value: Any, depth: int = 0) -> Any:
        self.room -= 1
        if isinstance(value, int):
            return int(value) if value.bit_length() < 63 else None
        if depth == MOST_DEPTH or self.room < 0 or callable(value) or isinstance(value, ModuleType):
            return None
        if isinstance(value, (list, tuple, deque, set, frozenset)):
            return [self.copy(item, depth + 1) for item in islice(value, MOST_ITEMS)]
        if isinstance(value, dict):
            members = {f"[{key!r}]": it for key, it in islice(value.items(), MOST_ITEMS)}
        else:
            names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
            members = {f".{name}": getattr(value, name, None) for name in names}
        return {key: self.copy(it, depth + 1) for key, it in members.items()} if members else None


def plain(value: Any) -> Any:
    copier = Copier()
    copied = copier.copy(value)
    return copied if copier.room >= 0 else None


class Recorder:
    """Traces one run of the program whose globals are `scope`."""

    def __init__(self, scope: Dict[str, Any]) -> None:
        self.scope = scope
        self.last_calls: Dict[str, Tuple[Dict[str, Any], Any, int]] = {}
        self.expression, self.function = "", ""
        if os.path.exists(WATCHED_FILE):
            with open(WATCHED_FILE, encoding="utf-8") as watched:
                self.expression, _, self.function = watched.read().rpartition("@")
        self.watched_frame: Optional[FrameType] = None
        self.watched_value: Any = None
        self.last_write: Optional[int] = None
        self.line = 0
        sys.settrace(self.trace)

    def trace(self, frame: FrameType, event: str, result: Any) -> Any:
        if frame.f_globals is not self.scope:
            return None
        name = frame.f_code.co_name
        if event == "return" and not name.startswith("<"):
            self.last_calls[name] = (dict(frame.f_locals), result, frame.f_lineno)
        if self.expression:
            self.watch(frame, event)
        elif event == "call" and sys.version_info >= (3, 7):
            frame.f_trace_lines = False
        return self.trace

    def watch(self, frame: FrameType, event: str) -> None:
        """An event comes before its line runs, so a change is the work of the line before."""
        if frame.f_code.co_name == self.function:
            self.watched_frame = frame
        try:
            scope = self.watched_frame.f_locals if self.watched_frame else {}
            value = None if "()" in self.expression else eval(self.expression, self.scope, scope)
        except Exception:
            value = None
        if plain(value) != self.watched_value:
            self.watched_value, self.last_write = plain(value), self.line
        running = frame.f_back if event == "return" else None
        self.line = (running or frame).f_lineno

    def finish(self) -> None:
        sys.settrace(None)
        values = {name: value for name, value in self.scope.items() if not name.startswith("__")}
        for function, (local_values, result, line) in self.last_calls.items():
            values[f"{function}()"] = result
            for name, value in local_values.items():
                values[f"{name}@{function}"] = value
            if self.expression.startswith(f"{function}()"):
                self.last_write = line
        # Convert each object only once: a board is often both a global and an argument.
        copies = {id(value): value for value in values.values()}
        copies = {identity: plain(value) for identity, value in copies.items()}
        variables = {name: copies[id(value)] for name, value in values.items()}
        with open(VARIABLES_FILE, "w", encoding="utf-8") as file:
            file.write(json.dumps({**variables, "@line": self.last_write}))
