# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds the warnings in a program's output that must fail a test.

As a script, it prints those of its standard input, and fails if there are any.
"""

import re
import sys

WARNING = re.compile(r"\b(WARNING|CRITICAL|ERROR) \*\*: |WARNING: ThreadSanitizer")

# What the test machine or the toolkit causes, each with its reason.
EXPECTED = [
    # With no compositor, GTK draws a border of 5 px inside a window of the smallest size.
    r"Adwaita-WARNING .* exceeds \w+ width: requested 360 px, 350 px available",
    # libadwaita 1.9 can draw two of its private parts a frame before it lays them out: the dimming
    # of a split view or a sliding page, and the bin of a dialog that has just become a bottom
    # sheet. The random input adds the parent's name.
    r"Gtk-WARNING .* snapshot AdwGizmo \w+ without a current allocation, in AdwOverlaySplitView",
    r"Gtk-WARNING .* snapshot AdwGizmo \w+ without a current allocation, in AdwNavigationView",
    r"Gtk-WARNING .* snapshot AdwBin \w+ without a current allocation, in AdwBottomSheet",
    # libadwaita 1.7 measures an alert's long heading unwrapped, at the alert's two widths.
    r"Gtk-WARNING .* Trying to measure GtkLabel \w+ for width of (252|324), but it needs",
    # GTK mends this itself, when a dialog with an entry in focus becomes a bottom sheet.
    r"Gtk-WARNING .* GtkText - unexpected blinking selection",
    # GTK's file chooser keeps a list of recent files, and some tests fill the disk that holds it.
    r"Gtk-WARNING .* Attempting to .*/recently-used\.xbel', but failed",
]


def unexpected(output: str) -> list[str]:
    return [
        line
        for line in output.splitlines()
        if WARNING.search(line) and not any(re.search(known, line) for known in EXPECTED)
    ]


if __name__ == "__main__":
    found = unexpected(sys.stdin.buffer.read().decode(errors="replace"))
    print(*found, sep="\n", end="\n" if found else "")
    sys.exit(1 if found else 0)
