"""The command line's costs: starting up, a second worker, and memory over many games."""

import json
import os
import subprocess
import sys
from statistics import median
from time import perf_counter

ROUNDS = 3
MIDWAY = [sys.executable, "-m", "midway"]


def timed(line: str) -> tuple[float, str]:
    began = perf_counter()
    done = subprocess.run([*MIDWAY, *line.split()], check=True, capture_output=True, text=True)
    return perf_counter() - began, done.stdout


def second_worker(line: str) -> str:
    rounds = [[timed(f"{line} --json --workers {n}") for n in (1, 2)] for _ in range(ROUNDS)]
    gain = median(one[0] / two[0] for one, two in rounds)
    digests = {json.loads(output)["digest"] for runs in rounds for _, output in runs}
    return f"{gain:.2f}x, {'the same digest' if len(digests) == 1 else 'DIFFERENT DIGESTS'}"


def megabytes(line: str) -> float:
    """The peak memory of the largest process, workers included. Linux counts it in kilobytes."""
    with subprocess.Popen([*MIDWAY, *line.split()], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"midway {line} failed")
    return usage.ru_maxrss / 1024


if __name__ == "__main__":
    print(f"\nmidway --help: {median(timed('--help')[0] for _ in range(11)):.2f} s")
    line = "simulate danger-park --bots normal,normal --games 2500 --seed 1"
    print(f"a second worker for `{line}`: {second_worker(line)}")
    for games in (100_000, 1_000_000):
        line = f"simulate danger-noodle --bots random,random --games {games} --workers 2"
        print(f"`{line}`: {megabytes(line):.0f} MB")
