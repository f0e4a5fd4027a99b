# SPDX-License-Identifier: GPL-3.0-or-later
"""Every kind of document, in both languages, as poppler reads and draws its PDF."""

import os
import re
import subprocess
from pathlib import Path

import pytest

DPI = 36
MARGIN = 36  # points, on A4 and on Letter
A4 = (595.3, 841.9)
LETTER_HEIGHT = 792
WORDS = {
    "en": {"name": "Name:", "answers": "Answers:", "page": "Page {} of {}", "rules": "How to Play"},
    "rw": {
        "name": "Izina:",
        "answers": "Ibisubizo:",
        "page": "Paji ya {} kuri {}",
        "rules": "Uko bakina",
    },
}
LONG_COMMENT = " ".join(f"word{i}" for i in range(1500))
AWKWARD_GAME = f"""[South "<b>Keza</b> &amp; %s"]
[North "{"N" * 300}"]
[Title "<i>{"T" * 200}"]

1. d2 {{<span size="99999">{LONG_COMMENT} {"x" * 5000}}} e3 {{مرحبا بالعالم}}
"""


def run(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def pages_of(pdf):
    return run("pdftotext", "-layout", pdf, "-").decode().split("\f")[:-1]


def text_of(pdf):
    return " ".join(run("pdftotext", "-raw", pdf, "-").decode().split())


def draw(pdf):
    """The width and the grey pixels of each page."""
    data = run("pdftoppm", "-gray", "-r", str(DPI), pdf)
    while data:
        header = re.match(rb"P5\s(\d+) (\d+)\s255\s", data)
        width, height = int(header[1]), int(header[2])
        yield width, data[header.end() : header.end() + width * height]
        data = data[header.end() + width * height :]


@pytest.fixture(scope="module", params=WORDS)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def folder(language, tmp_path_factory):
    path = tmp_path_factory.mktemp(language)
    (path / "awkward.igisoro").write_text(AWKWARD_GAME)
    games = [*Path(__file__).with_name("games").iterdir(), path / "awkward.igisoro"]
    run(os.environ["IGI_WRITE_SHEETS"], language, path, *games)
    return path


def find(folder, pattern, at_least):
    files = sorted(folder.glob(f"{pattern}.pdf"))
    assert len(files) >= at_least
    return files


def test_pages_have_ink_and_margins_on_a4_and_letter(folder):
    side = int(MARGIN * DPI / 72) - 1
    top = int((MARGIN + (A4[1] - LETTER_HEIGHT) / 2) * DPI / 72) - 1
    for pdf in find(folder, "*", 30):
        for width, pixels in draw(pdf):
            rows = [pixels[i : i + width] for i in range(0, len(pixels), width)]
            border = rows[:top] + rows[-top:] + [row[:side] + row[-side:] for row in rows]
            assert min(b"".join(border)) == 255, pdf.name
            ink = 1 - sum(pixels) / 255 / len(pixels)
            assert 0.001 < ink < (0.3 if "poster" in pdf.name else 0.15), pdf.name


def test_no_word_is_cut_off(folder):
    top = MARGIN + (A4[1] - LETTER_HEIGHT) / 2
    for pdf in find(folder, "*", 30):
        found = run("pdftotext", "-bbox", pdf, "-").decode()
        for box in re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)"', found):
            left, upper, right, lower = map(float, box)
            assert MARGIN - 1 < left <= right < A4[0] - MARGIN + 1, pdf.name
            assert top - 3 < upper <= lower < A4[1] - top + 3, pdf.name


def test_everything_is_a_vector_and_several_pages_are_numbered(folder, language):
    for pdf in find(folder, "*", 30):
        assert run("pdfimages", "-list", pdf).decode().splitlines()[2:] == []
        pages = pages_of(pdf)
        for number, page in enumerate(pages, 1):
            foot = WORDS[language]["page"].format(number, len(pages))
            assert (foot in page) == (len(pages) > 1), pdf.name


def test_rules_fit_one_page_in_legible_type(folder, language):
    for pdf in find(folder, "rules-*", 4):
        (page,) = pages_of(pdf)
        assert page.lstrip().startswith(WORDS[language]["rules"])
        assert ("Kugarama" in page) == ("traditional" in pdf.name)
        found = run("pdftotext", "-bbox", pdf, "-").decode()
        words = re.findall(r'yMin="(.*?)" xMax=".*?" yMax="(.*?)">\w{4}', found)
        heights = sorted(float(lower) - float(upper) for upper, lower in words)
        assert heights[len(heights) // 2] > 8.5, pdf.name


def numbers_on(pages):
    return sorted(int(n) for n in re.findall(r"(?:^|  )(\d+)\. \w", "\n".join(pages), re.M))


def test_every_task_has_an_answer_on_a_later_page(folder, language):
    words = WORDS[language]
    for pdf in find(folder, "chapter-*", 10) + find(folder, "puzzles-*", 6):
        pages = pages_of(pdf)
        (first,) = (i for i, page in enumerate(pages) if words["answers"] in page)
        tasks = numbers_on(pages[:first])
        assert pages[0].lstrip().startswith(words["name"])
        assert pages[first].lstrip().startswith(words["answers"])
        assert tasks == numbers_on(pages[first:]) == list(range(1, len(tasks) + 1)), pdf.name
        assert len(tasks) >= 3
        assert first == 1 or "chapter" in pdf.name
        assert not re.search(r"(?i)\b(tap|press|click|choose|highlighted|kanda)\b", text_of(pdf))


def test_tasks_and_answers_can_be_printed_apart(folder, language):
    (tasks,) = pages_of(folder / "only-tasks.pdf")
    (answers,) = pages_of(folder / "only-answers.pdf")
    assert WORDS[language]["answers"] not in tasks
    assert WORDS[language]["name"] not in answers


def test_game_has_its_moves_glyphs_comments_and_side_lines(folder):
    text = text_of(folder / "game-final.pdf")
    for part in (
        "The club’s final",
        "Keza Uwimana",
        "1. d2 e3 2. f2 c3r2! The reverse is easy to miss",
        "(2... c3?! {Plain sowing eats less.})",
        "5. b1p3p4!! Two passes lead to the big pile.",
        "5... e4 6. e2 h4 7. e1",
    ):
        assert part in text
    assert "%c" not in text


def test_comments_of_a_study_are_with_the_answers(folder, language):
    tasks, answers = text_of(folder / "study-final.pdf").split(WORDS[language]["answers"])
    assert "Two passes" in answers
    assert "Two passes" not in tasks


def test_long_and_strange_texts_stay_whole(folder):
    text = text_of(folder / "game-awkward.pdf")
    assert "<b>Keza</b> &amp; %s" in text
    assert '<span size="99999">' in text
    assert re.findall(r"word\d+", text) == LONG_COMMENT.split()
    assert text.count("x") >= 5000
    assert text.count("N") >= 300


@pytest.mark.parametrize("size", [7, 64])
@pytest.mark.parametrize("kind", ["pairings", "standings"])
def test_tables_name_every_player_once(folder, kind, size):
    pdf = folder / f"{kind}-{size}.pdf"
    text = text_of(pdf)
    assert sorted(re.findall(r"Umukinnyi-(\d+)", text)) == [f"{i:02}" for i in range(2, size)]
    assert "<b>Keza</b> & %s" in text
    # With seven, that player rests, and a sentence has only the start of a long name.
    assert "W" * (100 if size == 64 else 40) in text.replace(" ", "")
    assert len(pages_of(pdf)) <= (1 if size == 7 else 3)


@pytest.mark.parametrize(
    ("name", "link"),
    [("short", "http://192.168.43.17:8470"), ("long", "http://192.168.143.217:38470/t/ABCDEFGH")],
)
def test_poster_scans_and_gives_its_address(folder, name, link):
    pdf = folder / f"poster-{name}.pdf"
    (page,) = pages_of(pdf)
    assert link in page.split()
    run("pdftoppm", "-mono", "-r", "50", "-singlefile", pdf, folder / name)
    assert run("zbarimg", "--quiet", "--raw", "--nodbus", folder / f"{name}.pbm").split() == [
        link.encode()
    ]
