"""Lets the folder be run where it lies: python3 scripts/report DIR."""

import signal
import sys
from pathlib import Path

if __name__ == "__main__":
    # A reader that has seen enough, as `head` does, ends the program quietly.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from report.command import main

    sys.exit(main())
