"""The program among pipes, signals and links."""

import signal
import subprocess
import time

import pytest


@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-", "<&- 2>&-"])
def test_the_output_does_not_depend_on_standard_error(wayfield, tmp_path, redirection):
    script = f'"$0" distance flat:2 --from 0,0 -o d.png -o d.csv {redirection}'
    subprocess.run(["sh", "-c", script, wayfield.path], cwd=tmp_path, check=True)
    assert (tmp_path / "d.csv").read_text() == "0,1\n1,2\n"


def test_a_hang_up_leaves_no_draft(wayfield, tmp_path):
    command = [wayfield.path, "generate", "hills:4000", "--threads", "1", "-o", "a.csv"]
    # The suite itself may run under nohup.
    with subprocess.Popen(["env", "--default-signal=HUP", *command], cwd=tmp_path) as process:
        process_is_writing = False
        while not process_is_writing and process.poll() is None:
            time.sleep(0.01)
            process_is_writing = any(tmp_path.glob(".*.part"))
        process.send_signal(signal.SIGHUP)
    assert process.returncode in (0, 130)
    assert not list(tmp_path.glob(".*"))


def test_output_goes_through_a_dangling_link(wayfield, tmp_path):
    (tmp_path / "link.csv").symlink_to("next.csv")
    (tmp_path / "next.csv").symlink_to("target.csv")
    wayfield("generate", "flat:1", "-o", "link.csv")
    assert (tmp_path / "link.csv").is_symlink()
    assert (tmp_path / "target.csv").read_text() == "1\n"
