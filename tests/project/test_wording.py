# SPDX-License-Identifier: GPL-3.0-or-later
"""The app, the course and the handbook agree on their labels, and keep to docs/translating.md."""

import json
import re
import subprocess
from collections import defaultdict

import pytest

APP = "po/rw.po"
CATALOGUES = [APP, "po/lessons/rw.po", "help/rw/rw.po"]

# A pattern, a text that it must catch, and what to write in its place.
AVOIDED = [
    (r"’", "cy’isaha", "a straight apostrophe"),
    (r"' ", "y' igisoro", "no space after an apostrophe"),
    (r"[áéíóúâêîôûāēīōū]", "icúba", "no tone marks"),
    (r"\b(?:[bcr]?ya|[rbkt]?wa|za|na) [aeiou]", "inka za undi", "an elision: z'undi"),
    (r"(?i)\b[mk]u cuba", "mu cuba", "mu icuba, ku icuba"),
    (r"(?i)\b(?:i?cyuba|i?byuba)", "ibyuba", "icuba, amacuba"),
    (r"\b[a-h][1-4] (?:irimo|yarimo)", "c2 irimo", "c2 ririmo, c2 ryarimo"),
    (r"(?i)\bku murongo (?:wawe )?w'i", "ku murongo w'imbere", "mu murongo"),
    (r"(?i)\bmu ntoki", "mu ntoki", "mu kiganza"),
    (r"(?i)murandasi", "nta murandasi", "interineti"),
    (r"(?i)\buwiga\b", "y'uwiga", "umunyeshuri"),
    (r"(?i)shakan[ae]", "gushakana", "gushaka uwo bakina"),
    (r"(?i)roko[kt]", "Urarokotse", "gutekana"),
    (r"(?i)\b(?:ku|u|\w?\w?ka)rir[ae]\b|ririye", "kurira muri c2", "kurya ugeze muri"),
]


def read(path):
    """The pairs of English and Kinyarwanda in a catalogue, one for each plural form."""
    text = subprocess.check_output(["msgcat", "--no-wrap", path], encoding="utf-8")
    pairs = []
    for keyword, quoted in re.findall(r'^(msgid|msgstr)\S* (".*")$', join_lines(text), re.M):
        if keyword == "msgid":
            english = json.loads(quoted)
        elif english:
            pairs.append((english, json.loads(quoted)))
    return pairs


def join_lines(text):
    return text.replace('"\n"', "")


def as_read(label):
    return label.replace("_", "").removesuffix("…")


def labels_of(app):
    labels = defaultdict(set)
    for english, translation in app:
        labels[as_read(english)].add(as_read(translation))
    return labels


def misquoted(pairs, app):
    """The texts that quote a label which the app does not show, in either language."""
    labels = labels_of(app)
    translations = set().union(*labels.values())
    faults = []
    for english, translation in pairs:
        named, translated = (re.findall(r"<gui>(.*?)</gui>", t) for t in (english, translation))
        expected = [labels.get(label, set()) for label in named]
        if len(named) != len(translated) or not all(map(set.__contains__, expected, translated)):
            faults.append(f"{translation}: the app has {dict(zip(named, expected, strict=True))}")
        # A label starts with a capital; other quotations are things to type or to say.
        for text, known in ((english, labels), (translation, translations)):
            if any(label not in known for label in re.findall(r"“([A-Z][a-z].*?)”", text)):
                faults.append(text)
    return faults


def translated_twice(app):
    """The guest page has no mnemonics, so some labels are in the catalogue with and without."""
    singular = [pair for pair in app if "%" not in pair[0]]
    return {label: words for label, words in labels_of(singular).items() if len(words) > 1}


def avoided_in(texts):
    return [
        f"{text}: write {advice}"
        for text in texts
        for pattern, _example, advice in AVOIDED
        if re.search(pattern, as_read(text))
    ]


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_quoted_labels_are_those_of_the_app(root, catalogue):
    assert misquoted(read(root / catalogue), read(root / APP)) == []


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_avoided_forms_are_absent(root, catalogue):
    assert avoided_in(translation for _, translation in read(root / catalogue)) == []


def test_a_label_has_one_translation(root):
    # Restoring a window and restoring a deleted game share only the English word.
    assert translated_twice(read(root / APP)).keys() <= {"Restore"}


def test_long_messages_and_plurals_are_read(make_tree):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    long = 'msgid "A"\nmsgstr ""\n"“B”\\n"\n"C"\n\n'
    plural = 'msgid "pit"\nmsgid_plural "pits"\nmsgstr[0] "icuba"\nmsgstr[1] "amacuba"\n'
    tree = make_tree({"rw.po": header + long + plural})
    assert read(tree / "rw.po") == [("A", "“B”\nC"), ("pits", "icuba"), ("pits", "amacuba")]


@pytest.mark.parametrize(
    "pair",
    [
        ("Press <gui>Go</gui>.", "Kanda <gui>Kina</gui>."),
        ("Press <gui>Play</gui>.", "Kanda <gui>Tangira</gui>."),
        ("Press <gui>Play</gui>.", "Kanda Kina."),
        ("Press “Go”.", "Kanda “Kina”."),
        ("Press “Play”.", "Kanda “Tangira”."),
    ],
)
def test_misquoted_label_is_found(pair):
    app = [("_Play…", "_Kina…")]
    assert not misquoted([("<gui>Play</gui> “Play”", "<gui>Kina</gui> “Kina”")], app)
    assert misquoted([pair], app)


def test_second_translation_is_found():
    assert translated_twice([("_Play", "_Kina"), ("Play", "Buguza")])


@pytest.mark.parametrize(("example", "advice"), [row[1:] for row in AVOIDED])
def test_avoided_form_is_found(example, advice):
    assert avoided_in([example]) == [f"{example}: write {advice}"]
