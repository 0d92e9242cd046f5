"""Starts one of the commands, for a Python whose folder of commands is not on the PATH.

Usage: python -m grid_puzzles knights judge my.py
"""

import csv
import signal
import subprocess
import sys
from pathlib import Path
from typing import Dict


def commands() -> Dict[str, Path]:
    """The installer's record says where it put them: they are all that lies outside its folder."""
    home = Path(__file__).parent.parent
    records = home.glob("grid_puzzles-*.dist-info/RECORD")
    lines = [line for record in records for line in record.read_text("utf-8").splitlines()]
    files = [home / name for name, *_ in csv.reader(lines) if name.startswith("..")]
    return {file.stem: file for file in files}


def main() -> int:
    known = commands()
    if len(sys.argv) < 2 or sys.argv[1] not in known:
        print(f"python -m grid_puzzles {{{','.join(sorted(known))}}} ...", file=sys.stderr)
        return 2
    # Ignore Ctrl-C here: the command gets it too, and must be allowed to finish its report.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([str(known[sys.argv[1]]), *sys.argv[2:]])


if __name__ == "__main__":
    sys.exit(main())
