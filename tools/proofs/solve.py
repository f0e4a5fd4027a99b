# SPDX-License-Identifier: GPL-3.0-or-later
"""Proves and verifies each result, packs the proofs that fit, and lists them in results.tsv."""

import argparse
import csv
import json
import os
import subprocess
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "data" / "proofs"
MOST_TABLE_BYTES = 4_000_000
EXIT_UNPROVED = 3

EMPTY, FOURS, TWOS = (",".join(seeds * 8) for seeds in "042")
STANDARD, TRADITIONAL = "igisoro", "igisoro+reverse+pass+lap"
MIXES = ["reverse", "pass", "lap", "reverse+pass", "reverse+lap", "pass+lap"]
START = "start"

# Rules and first move, in the order in which they get room in the table.
TASKS = [
    (STANDARD, START),
    (TRADITIONAL, START),
    *((rules, f"{column}2") for rules in (TRADITIONAL, STANDARD) for column in "hgfedcba"),
    *((f"igisoro+{mix}", START) for mix in MIXES),
    ("fuva", START),
]

# The presets' starts are what players meet, so they get more effort, for smaller proofs.
PRESET_EFFORT = 100
USUAL_EFFORT = 12


@dataclass
class Result:
    rules: str
    after: str
    winner: str = "open"
    move: str = "-"  # the winner's first, if the winner is to move
    positions: str = "-"
    longest: str = "-"
    shipped: str = "no"
    effort: int = 0  # 0 if it is part of the proof from the start
    processor_seconds: int = 0
    position: str = ""


class Solver:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.engine = str(options.build / "src/cli/igisoro-engine")
        self.folder: Path = options.folder or options.build / "solve"
        self.folder.mkdir(parents=True, exist_ok=True)

    def path(self, rules: str, after: str, suffix: str = "txt") -> Path:
        return self.folder / f"{rules}-{after}.{suffix}"

    def strategy(self, result: Result) -> Path:
        return self.path(result.rules, result.after if result.effort else START)

    def position(self, rules: str, after: str) -> str:
        rows = [TWOS, EMPTY, EMPTY, TWOS] if rules == "fuva" else [EMPTY, FOURS, FOURS, EMPTY]
        moves = "" if after == START else f" moves {after}"
        commands = f"position fen {rules} {'/'.join(rows)} s 0{moves}\nquery fen\n"
        reply = subprocess.check_output([self.engine], input=commands, text=True)
        return reply.removeprefix("response ").strip()

    def verify(self, result: Result, strategy: bytes) -> None:
        output = subprocess.check_output(
            [self.engine, "verify", "-", result.position], input=strategy
        )
        facts = dict(line.split() for line in output.decode().splitlines())
        result.winner = facts["winner"]
        result.longest = facts["longest"]
        result.positions = facts["positions"]
        if result.after == START and result.winner == "South":
            result.move = strategy.rsplit(b"\t", 1)[1].decode().strip()

    def prove(self, result: Result) -> bool:
        is_preset = result.after == START and result.rules in (STANDARD, TRADITIONAL)
        result.effort = PRESET_EFFORT if is_preset else USUAL_EFFORT
        command = [self.engine, "prove", f"--effort={result.effort}"]
        command += [f"--seconds={self.options.seconds}", result.position]
        before = os.times().children_user
        with self.strategy(result).open("wb") as file:
            status = subprocess.run(command, stdout=file, check=False).returncode
        result.processor_seconds = round(os.times().children_user - before)
        if status not in (0, EXIT_UNPROVED):
            sys.exit(f"solve: the prover ended with status {status}")
        return status == 0

    def recall(self, rules: str, after: str) -> Result | None:
        record = self.path(rules, after, "json")
        return Result(**json.loads(record.read_text())) if record.exists() else None

    def solve(self, rules: str, after: str) -> Result:
        print(f"==== {rules}, {after}", file=sys.stderr)
        result = Result(rules, after, position=self.position(rules, after))
        start = self.recall(rules, START)
        if (start is not None and start.move == after) or self.prove(result):
            self.verify(result, self.strategy(result).read_bytes())
        self.path(rules, after, "json").write_text(json.dumps(asdict(result)))
        return result

    def pack(self, results: list[Result]) -> bytes:
        command = [str(self.options.build / "tools/proofs/pack-proofs")]
        for result in results:
            command += [result.position, str(self.strategy(result))]
        return subprocess.check_output(command)

    def ship(self, results: list[Result]) -> None:
        """Leaves out the last proofs, until the others fit."""
        shipped = [result for result in results if result.winner != "open"]
        while len(table := self.pack(shipped)) > MOST_TABLE_BYTES:
            shipped.pop()
        (DATA / "proofs.bin").write_bytes(table)
        subprocess.check_call(["ninja", "-C", self.options.build, "engine"], stdout=sys.stderr)

        # Proofs that meet are merged, which changes their sizes a little.
        for result in shipped:
            result.shipped = "yes"
            self.verify(result, subprocess.check_output([self.engine, "proof", result.position]))

        with (DATA / "results.tsv").open("w") as file:
            writer = csv.DictWriter(
                file, list(asdict(results[0])), delimiter="\t", lineterminator="\n"
            )
            writer.writeheader()
            writer.writerows(asdict(result) for result in results)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/solve", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--seconds", type=float, default=3600, help="for each proof (3600)")
    parser.add_argument("--folder", type=Path, help="for the strategies (solve/ in the build)")
    parser.add_argument("--resume", action="store_true", help="keep the results in the folder")
    solver = Solver(options := parser.parse_args())

    results = [
        (solver.recall(*task) if options.resume else None) or solver.solve(*task) for task in TASKS
    ]
    solver.ship(results)
    print((DATA / "results.tsv").read_text(), end="")


if __name__ == "__main__":
    main()
