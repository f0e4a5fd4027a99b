#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Synthesise the game's sounds as WAV files. Every run writes the same bytes."""

import argparse
import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 44100

# A struck object rings in modes: (multiple of its pitch, loudness, share of its ringing time).
Modes = tuple[tuple[float, float, float], ...]
BLOCK: Modes = ((1.0, 1.0, 1.0), (1.58, 0.5, 0.7), (2.41, 0.3, 0.45), (4.3, 0.12, 0.25))
BAR: Modes = ((1.0, 1.0, 1.0), (3.93, 0.2, 0.3), (9.2, 0.04, 0.12))

# A pentatonic scale, in hertz.
G3, C4, D4, E4, G4, A4, C5, E5 = 196.0, 261.6, 293.7, 329.6, 392.0, 440.0, 523.3, 659.3
G5, C6 = 784.0, 1046.5


class Track:
    """Sound being mixed. Times are in seconds."""

    def __init__(self, seed: str) -> None:
        self.samples: list[float] = []
        self.chance = random.Random(seed)

    def strike(self, start: float, modes: Modes, pitch: float, ring: float, force: float) -> None:
        """Add one blow, which fades to a thousandth in the time `ring`."""
        first, length = int(start * RATE), int(ring * RATE)
        self.samples += [0.0] * (first + length - len(self.samples))
        thud = 0.0
        for index in range(length):
            time = index / RATE
            thud += 0.25 * (self.chance.uniform(-1, 1) - thud)
            tone = sum(
                loudness
                * math.sin(math.tau * pitch * multiple * time)
                * 0.001 ** (time / ring / share)
                for multiple, loudness, share in modes
            )
            attack = min(1.0, time / 0.001)
            self.samples[first + index] += force * attack * (tone + thud * math.exp(-time / 0.003))

    def rattle(self, start: float, length: float, seeds: int, force: float) -> None:
        """Add seeds that knock against each other."""
        for seed in range(seeds):
            time = start + length * (seed + self.chance.random()) / seeds
            pitch = self.chance.uniform(1100, 2100)
            self.strike(time, BLOCK, pitch, 0.03, force * self.chance.uniform(0.4, 1))

    def tune(self, start: float, beat: float, pitches: tuple[float, ...], ring: float) -> None:
        """Add notes on a wooden xylophone."""
        for index, pitch in enumerate(pitches):
            self.strike(start + index * beat, BAR, pitch, ring, 1)

    def write(self, path: Path, peak: float) -> None:
        """Save the track, with its loudest sample at the share `peak` of full scale."""
        gain = peak * 32767 / max(map(abs, self.samples))
        with wave.open(str(path), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(b"".join(struct.pack("<h", round(s * gain)) for s in self.samples))


def lift(track: Track) -> None:
    """Seeds scooped out of a pit."""
    track.strike(0, BLOCK, 330, 0.08, 0.5)
    track.rattle(0.01, 0.13, 6, 0.7)


def drop(track: Track) -> None:
    """One seed on wood, and its small bounce."""
    track.strike(0, BLOCK, 560, 0.075, 1)
    track.strike(0.034, BLOCK, 1350, 0.03, 0.16)


def capture(track: Track) -> None:
    """A handful of seeds, and three rising notes."""
    track.rattle(0, 0.24, 11, 0.4)
    track.tune(0.03, 0.085, (G4, C5, E5), 0.45)


def refusal(track: Track) -> None:
    """Two dull knocks."""
    track.strike(0, BLOCK, 230, 0.11, 1)
    track.strike(0.11, BLOCK, 195, 0.13, 0.8)


def right(track: Track) -> None:
    """Two bright notes, the second higher."""
    track.tune(0, 0.11, (G5, C6), 0.5)


def wrong(track: Track) -> None:
    """Two low, slow notes, the second lower."""
    track.tune(0, 0.22, (D4, G3), 0.5)


def win(track: Track) -> None:
    """Two runs up the scale over a drum, and a chord in a shower of seeds."""
    for beat in range(5):
        track.strike(0.24 * beat, BLOCK, 110, 0.22, 1.2)
    track.tune(0, 0.12, (C4, E4, G4, C5, E4, G4, C5, E5), 0.4)
    track.tune(0.96, 0.015, (C5, E5, G5, C6), 1.1)
    track.rattle(1.0, 0.6, 16, 0.3)


def game_over(track: Track) -> None:
    """Notes that come calmly to rest."""
    track.tune(0, 0.17, (E4, D4), 0.55)
    track.tune(0.36, 0.012, (G3, C4), 0.8)


def low_time(track: Track) -> None:
    """Four quick, high strokes on one note."""
    track.tune(0, 0.13, (C6, C6, C6, C6), 0.2)


SOUNDS: dict[str, tuple[Callable[[Track], None], float]] = {
    "lift": (lift, 0.18),
    "drop": (drop, 0.26),
    "capture": (capture, 0.34),
    "refusal": (refusal, 0.28),
    "right": (right, 0.3),
    "wrong": (wrong, 0.32),
    "win": (win, 0.38),
    "game-over": (game_over, 0.3),
    "low-time": (low_time, 0.38),
}


def main() -> None:
    """Write every sound into the folder named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder: Path = parser.parse_args().folder
    for name, (compose, peak) in SOUNDS.items():
        track = Track(name)
        compose(track)
        track.write(folder / f"{name}.wav", peak)


if __name__ == "__main__":
    main()
