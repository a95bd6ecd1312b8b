"""Lets the folder be run where it lies: python3 scripts/contestants NAME JOB.json."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from contestants.serve import main

    main()
