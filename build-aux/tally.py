# SPDX-License-Identifier: GPL-3.0-or-later
"""Counts the test cases in Meson's testlog.json, where Meson itself counts programs."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

TAP_CASE = re.compile(r"^(ok|not ok)\b(.*)$", re.MULTILINE)


def count_cases(name: str, result: str, output: str) -> Counter[str]:
    """Counts one program's cases, and prints those that did not pass."""
    counts: Counter[str] = Counter()
    for verdict, description in TAP_CASE.findall(output):
        if re.search(r"# (SKIP|TODO)", description, re.IGNORECASE):
            outcome = "skipped"
        else:
            outcome = "passed" if verdict == "ok" else "failed"
        counts[outcome] += 1
        if outcome != "passed":
            print(f"{outcome}: {name}:{description}")

    if not counts and result == "OK":
        counts["passed"] = 1
    elif not counts or (result not in {"OK", "SKIP"} and not counts["failed"]):
        # A crash, a time-out, or a program that ran nothing although its tools were installed.
        counts["failed"] += 1
        print(f"failed: {name}: {result}")
    return counts


def main() -> int:
    total: Counter[str] = Counter()
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        test = json.loads(line)
        total += count_cases(test["name"], test["result"], test.get("stdout", ""))
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 1 if total["failed"] or not total["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
