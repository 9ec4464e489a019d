"""The command line's costs: starting up, a second worker, and memory over many games."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from time import perf_counter

ROUNDS = 3
MIDWAY = [sys.executable, "-m", "midway"]


def timed(line: str) -> tuple[float, str]:
    began = perf_counter()
    done = subprocess.run([*MIDWAY, *line.split()], check=True, capture_output=True, text=True)
    return perf_counter() - began, done.stdout


def second_worker(line: str, games: int) -> str:
    """Beside two separate runs of half the games each, which shows what the machine allows."""
    gains, ceilings, digests = [], [], set()
    for _ in range(ROUNDS):
        one, two = (timed(f"{line} --games {games} --json --workers {n}") for n in (1, 2))
        with ThreadPoolExecutor() as pool:
            halves = list(pool.map(timed, [f"{line} --games {games // 2} --workers 1"] * 2))
        gains.append(one[0] / two[0])
        ceilings.append(one[0] / max(seconds for seconds, _ in halves))
        digests |= {json.loads(output)["digest"] for _, output in (one, two)}
    same = "the same digest" if len(digests) == 1 else "DIFFERENT DIGESTS"
    return f"{median(gains):.2f}x (two separate runs: {median(ceilings):.2f}x), {same}"


def megabytes(line: str) -> float:
    """The peak memory of the largest process, workers included. Linux counts it in kilobytes."""
    with subprocess.Popen([*MIDWAY, *line.split()], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"midway {line} failed")
    return usage.ru_maxrss / 1024


if __name__ == "__main__":
    print(f"\nmidway --help: {median(timed('--help')[0] for _ in range(11)):.2f} s")
    line = "simulate danger-park --bots normal,normal --seed 1"
    print(f"a second worker for 4,000 games of `{line}`: {second_worker(line, 4000)}")
    for games in (100_000, 1_000_000):
        line = f"simulate danger-noodle --bots random,random --games {games} --workers 2"
        print(f"`{line}`: {megabytes(line):.0f} MB")
