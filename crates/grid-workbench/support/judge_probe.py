"""What the probes in a Python program call. They are described in probes.rs of grid-judge."""

import os
from collections import Counter
from time import perf_counter
from typing import Any, Callable, Set, Tuple

SETTING_FILE = "judge-setting.txt"
FIRST_REPORT = 256
MEASURED_SECONDS = 0.3


class Stopped(BaseException):
    """The run has used up its steps or its time."""


class Probe:
    """Counts the steps of one run, and stops it when they or its time are used up."""

    def __init__(self, most_steps: int, measures: bool) -> None:
        self.most_steps, self.measures = most_steps, measures
        self.counts: Counter[int] = Counter()
        self.microseconds: Counter[int] = Counter()
        self.started = self.last_time = perf_counter()
        self.last_site = self.notes = 0
        self.states: Set[str] = set()
        self.is_stopped = False

    def pause(self, site: int, steps: int) -> int:
        """Does the slow part of a step, and returns the step at which to do it again."""
        if steps >= self.most_steps or self.last_time > self.started + MEASURED_SECONDS:
            self.stop()
        if not self.measures:
            report("steps", steps)
            return min(2 * steps, self.most_steps)
        self.microseconds[self.last_site] += round((perf_counter() - self.last_time) * 1e6)
        self.counts[site] += 1
        self.last_site, self.last_time = site, perf_counter()
        return 0

    def note(self, *state: Any) -> None:
        self.notes += 1
        self.states.add(repr(state))

    def stop(self) -> None:
        # A program that catches this meets it again at its next step.
        if not self.is_stopped:
            self.is_stopped = True
            for site, count in self.counts.items():
                report("site", site, count, self.microseconds[site])
            report("noted", self.notes, len(self.states))
        raise Stopped


def report(name: str, *numbers: int) -> None:
    os.write(2, f"@@{name} {' '.join(map(str, numbers))}\n".encode())


def start() -> Tuple[Callable[[int], bool], int, Callable[..., None]]:
    """Gives a run its `judge_at`, `judge_edit` and `judge_note`."""
    with open(SETTING_FILE, "rb", 0) as setting:
        edited_site, edit, most_steps, measures = map(int, setting.read().split())
    probe = Probe(most_steps, bool(measures))
    steps, next_pause = 0, 0 if measures else FIRST_REPORT

    def at(site: int) -> bool:
        nonlocal steps, next_pause
        steps += 1
        if steps >= next_pause:
            next_pause = probe.pause(site, steps)
        return site == edited_site

    return at, edit, probe.note
