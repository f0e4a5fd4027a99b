# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures the app's start, memory, idleness and frames beside an empty window.

Run by tools/benchmark-window, which provides the build and a display.
"""

import argparse
import contextlib
import os
import random
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

ENDLESS = "igisoro 0,0,0,0,0,0,0,0/0,2,1,0,0,0,0,0/2,1,4,0,10,0,3,7/9,0,1,2,1,6,2,10 s 0"
# By then the last move has been sown, and GLib's idle pool threads have ended.
SETTLING_SECONDS = 30
IDLE_SECONDS = 10


@dataclass
class Frame:
    end: float
    own_ms: float
    whole_ms: float


@dataclass
class Window:
    process: subprocess.Popen[bytes]
    log: Path
    started: float

    def frames(self) -> list[Frame]:
        rows = re.findall(r"^frame (\d+) (\d+) (\d+)\n", self.log.read_text(), re.MULTILINE)
        return [Frame(int(end) / 1e6, int(own) / 1e3, int(whole) / 1e3) for end, own, whole in rows]

    def wait_first_frame(self) -> float:
        while not (frames := self.frames()):
            if self.process.poll() is not None:
                raise SystemExit(f"{self.process.args!r} ended without a frame")
            time.sleep(0.05)
        return (frames[0].end - self.started) * 1e3

    def memory_mb(self, field: str) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(rf"{field}:\s+(\d+) kB", status)[0]) * 1024 / 1e6

    def wake_ups(self) -> int:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/status")
        text = "".join(status.read_text() for status in threads)
        return sum(map(int, re.findall(r"ctxt_switches:\s+(\d+)", text)))

    def settled_cpu_ms(self) -> float:
        """The main thread's processor time so far, which other work on the machine hardly moves."""
        time.sleep(3)
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e6

    def press(self, *keys: str) -> None:
        find = ["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)]
        window = subprocess.check_output(find, text=True, stderr=subprocess.DEVNULL).split()[0]
        subprocess.run(["xdotool", "windowfocus", "--sync", window, "key", *keys], check=True)


def write_learners(folder: Path, count: int) -> None:
    """Each has finished the course, and got every exercise wrong on the way."""
    text, missed = "", ""
    for chapter in Path(__file__).parents[2].glob("data/lessons/[0-9]*.xml"):
        for lesson in ElementTree.parse(chapter).iter("lesson"):
            text += f"[Lesson {lesson.get('id')}]\nStars=2\nRecency=1\n"
            missed += "".join(f"{lesson.get('id')}/{e.get('id')};" for e in lesson.iter("exercise"))
    folder.mkdir(parents=True)
    for number in range(count):
        (folder / f"{number}.ini").write_text(
            f"[Learner]\nFormat=1\nName=Keza {number}\n{text}[Practice]\nMissed={missed}\n"
        )


@contextlib.contextmanager
def open_window(build: Path, program: str, *args: str, learners: int = 0) -> Iterator[Window]:
    with tempfile.TemporaryDirectory() as home, Path(home, "frames").open("w") as log:
        write_learners(Path(home, "igisoro/learners"), learners)
        env = {
            **os.environ,
            "GSETTINGS_BACKEND": "memory",
            "LD_PRELOAD": str(build / "tools/libframe-probe.so"),
            "XDG_DATA_HOME": home,
        }
        started = time.monotonic()
        with subprocess.Popen([build / program, *args], env=env, stdout=log) as process:
            try:
                window = Window(process, Path(log.name), started)
                window.wait_first_frame()
                yield window
            finally:
                process.terminate()


def report_start(build: Path, runs: int) -> None:
    times: dict[str, list[float]] = {"tools/empty-window": [], "src/ui/igisoro": []}
    for _ in range(runs):
        for program, samples in times.items():
            with open_window(build, program) as window:
                samples.append(window.wait_first_frame())
    empty, app = map(statistics.median, times.values())
    print(
        f"First frame, median of {runs}: empty {empty:.0f} ms, app {app:.0f} ms, {app / empty:.2f}×"
    )


def report_rest(name: str, window: Window) -> None:
    time.sleep(SETTLING_SECONDS)
    frames, wake_ups = len(window.frames()), window.wake_ups()
    time.sleep(IDLE_SECONDS)
    print(
        f"{name}: {window.memory_mb('VmRSS'):.0f} MB resident, "
        f"{window.memory_mb('VmHWM'):.0f} MB at most; in {IDLE_SECONDS} s of rest "
        f"{len(window.frames()) - frames} frames, {window.wake_ups() - wake_ups} wake-ups"
    )


def report_frames(name: str, frames: list[Frame]) -> None:
    own = statistics.quantiles((frame.own_ms for frame in frames), n=100)
    whole = statistics.quantiles((frame.whole_ms for frame in frames), n=100)
    print(
        f"{name}: {len(frames)} frames; "
        f"own work {own[49]:.2f} ms, 99th percentile {own[98]:.2f} ms; "
        f"with the renderer {whole[49]:.1f} ms and {whole[98]:.1f} ms"
    )


def report_game(build: Path, level: int, seconds: int) -> None:
    keys = random.Random(1)
    with open_window(build, "src/ui/igisoro", "--opponent", str(level)) as window:
        time.sleep(1)
        opening = len(window.frames())
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            window.press(keys.choice(["Left", "Right", "Right", "Left"]), "Return")
            time.sleep(0.3)
        report_frames(f"Playing level {level}", window.frames()[opening:])
        report_rest(f"After playing level {level}", window)


def report_endless_relay(build: Path) -> None:
    with open_window(
        build, "src/ui/igisoro", "--opponent", "human", "--position", ENDLESS
    ) as window:
        time.sleep(1)
        window.press("Down", *["Right"] * 5)
        time.sleep(1)
        opening = len(window.frames())
        window.press("Return")
        time.sleep(25)
        frames = window.frames()[opening:]
        report_frames(f"1000 laps in {frames[-1].end - frames[0].end:.1f} s", frames)


def report_register(build: Path, learners: int) -> None:
    with open_window(build, "src/ui/igisoro", learners=learners) as window:
        started = window.settled_cpu_ms()
        window.press("F10")
        in_menu = window.settled_cpu_ms()
        before = len(window.frames())
        window.press("Return")
        opened = window.settled_cpu_ms()
        slowest = max(frame.whole_ms for frame in window.frames()[before:])
        print(
            f"{learners} learners: the start takes {started:.0f} ms of processor time; opening the "
            f"register {opened - in_menu:.0f} ms with its animation, slowest frame {slowest:.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--runs", type=int, default=21, help="starts of each program")
    parser.add_argument("--seconds", type=int, default=40, help="of play against each level")
    parser.add_argument("--register", action="store_true", help="measure only the register")
    options = parser.parse_args()

    if options.register:
        for learners in 1, 60, 200:
            report_register(options.build, learners)
        return
    report_start(options.build, options.runs)
    for name, program in ("Empty window", "tools/empty-window"), ("Home page", "src/ui/igisoro"):
        with open_window(options.build, program) as window:
            report_rest(name, window)
    for level in 1, 5:
        report_game(options.build, level, options.seconds)
    report_endless_relay(options.build)


if __name__ == "__main__":
    main()
