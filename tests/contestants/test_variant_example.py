"""The C++ variant in the docs uses the library's private headers, and must keep up with them."""

import re
import subprocess


def test_the_example_compiles(root):
    page = (root / "docs" / "contestants.md").read_text()
    eigen = subprocess.check_output(["pkg-config", "--cflags", "eigen3"], text=True).split()
    includes = [f"-I{root / 'algorithms' / folder}" for folder in ("include", "src")]
    subprocess.run(
        ["c++", "-std=c++23", "-fsyntax-only", *includes, *eigen, "-x", "c++", "-"],
        input=re.findall(r"```cpp\n(.*?)```", page, re.S)[0],
        text=True,
        check=True,
    )
