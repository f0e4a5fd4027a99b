# SPDX-License-Identifier: GPL-3.0-or-later
"""Times the proofs from both presets' starts, in units of another engine's `go perft 8`."""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

ROWS = "0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0"
PRESETS = {"Standard": "igisoro", "Traditional": "igisoro+reverse+pass+lap"}
PERFT = b"position startpos\ngo perft 8\n"
PERFT_RUNS = 5


class Cost(NamedTuple):
    processor: float
    wall: float
    megabytes: int
    lines: int


def measure(command: list[str], commands: bytes = b"") -> Cost:
    with tempfile.TemporaryFile() as output:
        began = time.monotonic()
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=output, stderr=subprocess.DEVNULL
        )
        assert process.stdin is not None
        process.stdin.write(commands)
        process.stdin.close()
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.monotonic() - began
        if status != 0:
            sys.exit(f"benchmark-prover: {shlex.join(command)} failed")
        output.seek(0)
        lines = sum(1 for _ in output)
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss // 1000, lines)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/benchmark-prover", description=__doc__)
    parser.add_argument("--engine", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--threads", default="2", help="to compare with one (2)")
    parser.add_argument("baseline", help="the command of a UGI engine")
    options = parser.parse_args()

    baseline = shlex.split(options.baseline)
    unit = statistics.median(measure(baseline, PERFT).processor for _ in range(PERFT_RUNS))
    print(f"A unit is {unit:.3f} s of processor time; the load is {os.getloadavg()[0]:.1f}")
    for name, rules in PRESETS.items():
        one, more = (
            measure([options.engine, "prove", "--threads", threads, f"{rules} {ROWS} s 0"])
            for threads in ("1", options.threads)
        )
        print(
            f"{name}: {one.processor / unit:.0f} units ({one.processor:.1f} s), "
            f"{one.lines} positions, {one.megabytes} MB; {options.threads} threads take "
            f"{more.wall:.1f} s ({more.processor:.1f} s of processor time) and {more.megabytes} MB "
            f"against {one.wall:.1f} s: {one.wall / more.wall:.2f} times as fast",
            flush=True,
        )


if __name__ == "__main__":
    main()
