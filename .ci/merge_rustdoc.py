"""merge_rustdoc.py FILE...: joins the rustdoc JSON of several crates, and prints it as one crate's.

cargo-semver-checks looks at one crate at a time, so it reports an item as removed if it has moved
to another crate and is re-exported. With each crate as a module of one, it follows the re-export.
"""

import itertools
import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any, Dict, List, Set

# The fields that hold an item's id, or a list of ids.
ID_FIELDS = {"id", "root", "items", "impls", "implementations", "fields", "variants", "tuple"}

# Items are numbered from 1, as 0 is the merged crate's root.
merged_ids: Dict[object, int] = defaultdict(itertools.count(1).__next__)


def renumber(file: Path, crate_names: Set[str]) -> Any:
    """The crate in `file`, with ids under which an item has the same number in every file."""
    crate = json.loads(file.read_bytes())

    def new_id(old: Any) -> int:
        item = crate["paths"].get(str(old))
        is_shared = item and item["path"][0] in crate_names
        return merged_ids[(item["kind"], *item["path"]) if is_shared else (file, int(old))]

    def convert(value: Any, field: str = "") -> Any:
        if field == "links":
            return {}
        if field in ("index", "paths"):
            return {new_id(old): convert(item) for old, item in value.items()}
        if field == "attrs":
            # The tool skips hidden items, but a released item must keep working when it is hidden.
            return [attr for attr in value if attr != {"other": "#[doc(hidden)]"}]
        if isinstance(value, dict):
            item = {name: convert(inner, name) for name, inner in value.items()}
            # Nothing is promised of a module called `internal`, so it stays hidden.
            return {**item, "attrs": value["attrs"]} if value.get("name") == "internal" else item
        if isinstance(value, list):
            return [convert(inner, field) for inner in value]
        return new_id(value) if field in ID_FIELDS and isinstance(value, int) else value

    return convert(crate)


def merge(files: List[Path]) -> Any:
    names = {file.stem for file in files}
    crates = [renumber(file, names) for file in files]
    index = {number: item for crate in crates for number, item in crate["index"].items()}
    paths = {number: item for crate in crates for number, item in crate["paths"].items()}
    for item in paths.values():
        if item["path"][0] in names:
            item["crate_id"] = 0
    roots = [crate["root"] for crate in crates]
    for root in roots:
        index[root]["inner"]["module"]["is_crate"] = False
    module = {"is_crate": True, "is_stripped": False, "items": roots}
    index[0] = {**index[roots[0]], "id": 0, "name": "crates", "inner": {"module": module}}
    return {**crates[0], "root": 0, "index": index, "paths": paths}


json.dump(merge([Path(name) for name in sys.argv[1:]]), sys.stdout)
