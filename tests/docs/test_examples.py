"""Runs the examples in README.md and docs/: blocks fenced as sh or python, and whole cpp programs.

Blocks fenced as bash or text are not run.
"""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("sh")
def test_commands(page, programs, tmp_path):
    environment = {**os.environ, "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    script = "".join(blocks(page, "sh"))
    subprocess.run(
        ["bash", "-exo", "pipefail", "-c", script],
        cwd=tmp_path,
        env=environment,
        stdin=subprocess.DEVNULL,
        check=True,
    )


@pages_with("python")
def test_python(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(compile("".join(blocks(page, "python")), page.name, "exec"), {})


def test_cpp(programs, tmp_path):
    sources = []
    for page in PAGES:
        for number, code in enumerate(blocks(page, "cpp")):
            if "int main" in code:
                sources.append(tmp_path / f"{page.stem}-{number}.cpp")
                sources[-1].write_text(code)
    assert sources

    options = [f"-Dwayfield_DIR={programs.parent}", f"-DSOURCES={';'.join(map(str, sources))}"]
    subprocess.run(
        ["cmake", "-S", ROOT / "tests" / "consumer", "-B", tmp_path, "-G", "Ninja", *options],
        check=True,
    )
    subprocess.run(["cmake", "--build", tmp_path], check=True)
    for source in sources:
        subprocess.run([source.with_suffix("")], cwd=tmp_path, check=True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
