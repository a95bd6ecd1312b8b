"""Includes point one way between folders, as docs/architecture.md draws them."""

import graphlib
import re
from collections import defaultdict

TOP_FOLDERS = ["algorithms", "maps", "experiments", "bench", "cli", "python"]


def test_no_folders_include_each_other(root):
    bases = [root / "algorithms/src", root / "algorithms/include", root, root / "experiments"]
    bases += [root / "bench"]
    uses = defaultdict(set)
    for source in (path for top in TOP_FOLDERS for path in (root / top).rglob("*.[ch]pp")):
        for name in re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE):
            headers = [base / name for base in [source.parent, *bases] if (base / name).exists()]
            uses[source.parent].update(header.parent for header in headers[:1])
        uses[source.parent].discard(source.parent)
    assert root / "algorithms/src/paths/tiled" in uses[root / "algorithms/src/paths/field"]
    graphlib.TopologicalSorter(uses).prepare()
