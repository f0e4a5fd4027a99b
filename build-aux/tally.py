# SPDX-License-Identifier: GPL-3.0-or-later
"""Counts the test cases in Meson's testlog.json, where Meson itself counts programs."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from log_warnings import unexpected

TAP_CASE = re.compile(r"^(ok|not ok)\b(.*)$", re.MULTILINE)


def count_cases(name: str, result: str, stdout: str, stderr: str) -> Counter[str]:
    """Counts one program's cases, and prints those that did not pass."""
    counts: Counter[str] = Counter()
    for verdict, description in TAP_CASE.findall(stdout):
        if re.search(r"# (SKIP|TODO)", description, re.IGNORECASE):
            outcome = "skipped"
        else:
            outcome = "passed" if verdict == "ok" else "failed"
        counts[outcome] += 1
        if outcome != "passed":
            print(f"{outcome}: {name}:{description}")

    if counts["failed"]:
        return counts
    if result != "OK" and not (result == "SKIP" and counts):
        # A crash, a time-out, or a program that ran nothing although its tools were installed.
        reason = re.search(r"^1\.\.0 (# SKIP.*)", stdout, re.MULTILINE)
        counts["failed"] = 1
        print(f"failed: {name}: {reason[1] if reason else result}")
    elif warnings := unexpected(f"{stdout}\n{stderr}"):
        # From a process that the test started, and whose end it did not look at.
        counts["failed"] = 1
        print(f"failed: {name}: {warnings[0]}")
    elif not counts:
        counts["passed"] = 1
    return counts


def main() -> int:
    total: Counter[str] = Counter()
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        test = json.loads(line)
        outputs = test.get("stdout", ""), test.get("stderr", "")
        total += count_cases(test["name"], test["result"], *outputs)
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 1 if total["failed"] or not total["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
