"""`make run`: serve as soon as the libraries are there, and leave the rest to the background."""

import os
import subprocess
import sys

from scripts.environment import ROOT, ensure

if __name__ == "__main__":
    try:
        python = str(ensure(ROOT / ".venv"))
    except KeyboardInterrupt:
        sys.exit("Stopped. The next `make run` starts afresh.")
    command = [python, "-m", "scripts.background", str(os.getpid())]
    subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, process_group=0)
    os.execv(python, [python, "-m", "midway", "serve", *sys.argv[1:]])
