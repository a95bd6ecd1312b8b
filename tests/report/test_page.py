"""The page, opened in headless Chromium."""

import html
import json
import re
import shutil
import subprocess

import pytest

from report.command import main

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")

WATCH = """<script>
const faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
const all = (selector) => [...document.querySelectorAll(selector)];
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
</script>"""


def browse(folder, script, scratch):
    """Runs the script in a copy of the page alone, and returns what it returns."""
    assert main([str(folder)]) == 0
    page = (folder / "report.html").read_text().replace("<title>", WATCH + "<title>", 1)
    page += f"""<script>addEventListener("load", async () => {{
        const found = await (async () => {{ {script} }})();
        document.body.textContent = JSON.stringify({{ ...found, faults }});
    }});</script>"""
    (scratch / "alone.html").write_text(page)
    flags = ["--headless", "--no-sandbox", "--disable-gpu", f"--user-data-dir={scratch}/profile"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND", "--virtual-time-budget=5000", "--dump-dom"]
    dom = subprocess.run(
        ["chromium", *flags, (scratch / "alone.html").as_uri()],
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    found = json.loads(html.unescape(re.search("<body>(.*)</body>", dom, re.S)[1]))
    assert found["faults"] == []
    return found


@pytest.fixture(scope="module")
def page(full_folder, tmp_path_factory):
    script = """
    const found = {
      charts: all(".chart svg").filter((svg) => svg.getBBox().width > 100).length,
      pictures: all(".gallery img").map((image) => image.naturalWidth),
      sideways: document.documentElement.scrollWidth > innerWidth,
    };

    const table = all("details table")[0];
    const titles = [...table.rows[0].cells].map((cell) => cell.textContent.trim());
    const column = (title) => [...table.tBodies[0].rows].filter((row) => !row.hidden)
      .map((row) => row.cells[titles.indexOf(title)].textContent.trim());
    for (const order of ["up", "down"]) {
      table.rows[0].cells[titles.indexOf("median")].firstChild.click();
      found[order] = column("median");
    }
    const enter = (input, value) => {
      input.value = value;
      input.dispatchEvent(new Event("input"));
    };
    enter(all("input[type=search]")[0], "MAZE boost");
    found.filtered = column("input");

    const [slider, output, canvas] = all("#wave :is(input, output)").concat(all("canvas"));
    const pixel = () => [...canvas.getContext("2d").getImageData(1170, 610, 1, 1).data];
    await pause(1000);
    found.played = Number(slider.value);
    found.before = pixel();
    enter(slider, slider.max);
    await pause(1000);
    return { ...found, after: pixel(), end: output.value };
    """
    return browse(full_folder, script, tmp_path_factory.mktemp("browser"))


def test_every_chart_and_picture_shows(page, full_folder):
    assert page["charts"] == len(list((full_folder / "charts").iterdir())) == 10
    assert page["pictures"] == [30, 3]
    assert not page["sideways"]


def test_tables_sort_by_value_with_blanks_last(page):
    assert (page["up"][0], page["up"][-1]) == ("10.8 µs", "")
    assert (page["down"][0], page["down"][-1]) == ("8.10 s", "")


def test_tables_filter_by_words(page):
    assert sorted(page["filtered"]) == ["maze:30", "maze:300", "maze:3000"]


def test_the_wave_plays_and_stops_where_it_is_put(page):
    assert page["played"] > 0
    assert page["before"] != page["after"]
    assert page["end"].endswith("900 of 900 cells settled")


def test_names_stay_text(folder_of, case, tmp_path):
    name = '</script><b id="made">\'$x_$ & co'
    cases = [
        case(name, 1, name, keys=f"{name.replace('=', '')}={n}", matrix=name, note=name)
        for n in (1, 2)
    ]
    folder = folder_of(cases, title=name, description=name)
    (folder / "spec.toml").write_text(name)
    script = """return {
      made: all("b").length,
      texts: ["h1", ".lead", "h2", "pre", ".notes td"].map((each) => all(each)[0].textContent),
      inCharts: all("svg text").map((text) => text.textContent),
    };"""
    found = browse(folder, script, tmp_path)
    assert found["made"] == 0
    assert found["texts"] == [name] * 5
    assert name in found["inCharts"]
