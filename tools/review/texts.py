# SPDX-License-Identifier: GPL-3.0-or-later
"""Messages as a speaker reads them: no mnemonic, no final ellipsis, and {1} for a placeholder."""

import itertools
import re
from typing import NamedTuple

PLACEHOLDER = re.compile(r"%(?:(\d)\$)?([sduc%])")
BLANK = re.compile(r"\{(\d+)\}")
MNEMONIC = re.compile(r"_(\w)")
# These mean something to printf, GTK or Pango, or are left of a mistyped blank.
RESERVED = "%_<&{}"
FILLINGS = {"s": "[^.!?]+?", "d": r"\d+", "u": r"\d+", "c": ".", "%": "%"}


class Screen(NamedTuple):
    place: str
    labels: set[str]


def pattern(message: str) -> re.Pattern[str] | None:
    """Finds the message in a label: a sentence anywhere, and any other text as the whole of it."""
    # One of placeholders and punctuation alone would match other texts.
    if not re.search(r"\w\w", PLACEHOLDER.sub("", message)):
        return None
    pieces = PLACEHOLDER.split(tidy(MNEMONIC.sub(r"\1", message)))
    body = re.escape(pieces[0]) + "".join(
        FILLINGS[kind] + re.escape(text)
        for kind, text in zip(pieces[2::3], pieces[3::3], strict=True)
    )
    return re.compile(rf"(?:^|(?<=[.!?] )){body}" if message[-1] in ".!?" else f"^{body}$")


def plain(message: str) -> str:
    numbers = itertools.count(1)

    def blank(match: re.Match[str]) -> str:
        return "%" if match[2] == "%" else f"{{{match[1] or next(numbers)}}}"

    return tidy(PLACEHOLDER.sub(blank, MNEMONIC.sub(r"\1", message)))


def tidy(text: str) -> str:
    """Undoes what typing in a spreadsheet does to spaces and apostrophes."""
    return " ".join(re.sub("[’‘]", "'", text).split()).removesuffix("…").removesuffix("...")


def check(correction: str, present: str) -> None:
    """Raises ValueError if the one plain text cannot stand in for the other."""
    wanted, given = (sorted(BLANK.findall(text)) for text in (present, correction))
    if given != wanted:
        blanks = " and ".join(f"{{{number}}}" for number in wanted)
        raise ValueError(
            f"the correction must have {blanks} exactly once, and no other number in braces"
            if wanted
            else "this text takes no number in braces"
        )
    for sign in RESERVED:
        if BLANK.sub("", correction).count(sign) > BLANK.sub("", present).count(sign):
            raise ValueError(f"the correction cannot have a “{sign}”")


def restore(correction: str, message: str, taken: set[str]) -> str:
    """The correction in the form of the message that it replaces.

    It keeps the message's mnemonic if it has that letter, or else takes one that is not `taken`.
    """
    if key := mnemonic(message):
        letters = [match.start() for match in re.finditer(r"[^\W\d_]", correction)]
        ranks = {i: (correction[i].lower() != key, correction[i].lower() in taken) for i in letters}
        place = min(letters, key=ranks.__getitem__, default=0)
        correction = f"{correction[:place]}_{correction[place:]}"

    found = [match for match in PLACEHOLDER.finditer(message) if match[2] != "%"]
    kinds = {match[1] or str(number): match[2] for number, match in enumerate(found, 1)}
    in_order = BLANK.findall(correction) == sorted(kinds)

    def placeholder(match: re.Match[str]) -> str:
        return "%" + ("" if in_order else f"{match[1]}$") + kinds[match[1]]

    if "%%" in message:
        correction = correction.replace("%", "%%")
    return BLANK.sub(placeholder, correction) + ("…" if message.endswith("…") else "")


def mnemonic(message: str) -> str:
    return "".join(MNEMONIC.findall(message)[:1]).lower()
