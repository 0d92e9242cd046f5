"""Prints the licence notices of everything that is linked into a package.

Usage: notices.py [--with-pyodide] PACKAGE TARGET... Each text is printed once, under all the crates
that carry it.
"""

import argparse
import builtins
import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Any, Dict, Iterator, List, Set

LICENCE_FILE = re.compile("licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
RULE = "-" * 80
RUST = """The Rust standard library (MIT OR Apache-2.0), copyright the Rust Project contributors.
Its notices are at https://github.com/rust-lang/rust/blob/master/COPYRIGHT."""
MINGW = """The Windows programs have the MinGW-w64 runtime linked in. Its notices are at
https://sourceforge.net/p/mingw-w64/mingw-w64/ci/master/tree/COPYING.MinGW-w64-runtime."""
PYODIDE = """Pyodide (MPL-2.0), unmodified. The licence is at https://mozilla.org/MPL/2.0/, and the
source, with the notices of Emscripten and the C libraries in it, at
https://github.com/pyodide/pyodide. It contains CPython, whose licence follows."""


def cargo(*words: str) -> str:
    return subprocess.check_output(["cargo", *words, "--locked"], encoding="utf-8")


def linked_crates(package: str, targets: List[str]) -> Iterator[Dict[str, Any]]:
    """Cargo's metadata on each crate in `package` that is not our own."""
    options = ["--edges=normal,no-proc-macro", "--prefix=none", "--package", package]
    tree = cargo("tree", *options, *(f"--target={target}" for target in targets))
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    platforms = [f"--filter-platform={target}" for target in targets]
    for crate in json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]:
        if crate["source"] and (crate["name"], "v" + crate["version"]) in linked:
            yield crate


def texts_of(crate: Dict[str, Any]) -> List[str]:
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    files = [file for file in files if LICENCE_FILE.match(file.name) and file.is_file()]
    texts = [file.read_text("utf-8", "replace").strip() for file in files]
    authors = ", ".join(crate["authors"]) or "its authors"
    return texts or [f"Copyright {authors}. The licence is at {crate['repository']}."]


def python_licence() -> str:
    """The licence of the Python that is running, which every version shares."""
    printer = vars(builtins)["license"]
    printer.MAXLINES = 1 << 20
    return repr(printer)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--with-pyodide", action="store_true")
    parser.add_argument("package")
    parser.add_argument("targets", nargs="+")
    args = parser.parse_args()

    holders: Dict[str, Set[str]] = defaultdict(set)
    for crate in linked_crates(args.package, args.targets):
        for text in texts_of(crate):
            holders[text].add("{name} {version} ({license})".format_map(crate))
    notices = [RUST, *("\n".join([*sorted(names), "", text]) for text, names in holders.items())]
    if any("windows-gnu" in target for target in args.targets):
        notices.append(MINGW)
    if args.with_pyodide:
        notices += [PYODIDE, python_licence()]
    with open(1, "w", encoding="utf-8", closefd=False) as output:
        print(f"\n{RULE}\n".join(notices), file=output)


if __name__ == "__main__":
    main()
