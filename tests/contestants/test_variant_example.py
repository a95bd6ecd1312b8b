"""The C++ variant in the docs, added as the docs say, passes the tests of every variant."""

import json
import re
import subprocess


def test_the_example_passes_the_tests_of_a_variant(root, programs, tmp_path):
    page = (root / "docs" / "contestants.md").read_text()
    code, declaration, row = re.findall(r"```cpp\n(.*?)```", page, re.S)[:3]
    field = root / "algorithms" / "src" / "paths" / "field"
    edited = tmp_path / "paths" / "field"
    edited.mkdir(parents=True)
    (edited / "fifo.cpp").write_text(code)
    for name, addition, before in [
        ("variants.hpp", declaration, "WorkCounters auto_field"),
        ("catalogue.cpp", row, '{{"auto"'),
    ]:
        (edited / name).write_text((field / name).read_text().replace(before, addition + before))

    build = programs.parent
    commands = json.loads((build / "compile_commands.json").read_text())
    (command,) = (c["command"] for c in commands if c["file"] == str(field / "catalogue.cpp"))
    compiler = command.split(" -o ")[0]
    subprocess.run(
        f"{compiler} -O1 -iquote . -c paths/field/*.cpp", shell=True, cwd=tmp_path, check=True
    )
    # The edited catalogue comes before the library, so the linker leaves out the library's own.
    steps = subprocess.check_output(["ninja", "-t", "commands", "-s", "bin/test-paths"], cwd=build)
    link = re.sub(r"\S+--dependency-file\S+", "", steps.decode()).replace(
        "-o bin/test-paths", f"-o '{tmp_path}'/test-paths '{tmp_path}'/*.o"
    )
    subprocess.run(link, shell=True, cwd=build, check=True)

    report = subprocess.check_output([tmp_path / "test-paths", "--gtest_filter=*/fifo"], text=True)
    assert "CountsItsWork/fifo" in report
    assert "GivesTheBitsOfScanOnRandomMaps/fifo" in report
