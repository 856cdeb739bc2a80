"""Reads written music, and places its notes between two ears.

A note is NAME or NAME:BEATS, `-` is a rest, and `|` ends a bar.
"""

from typing import Iterator

import numpy as np

from sounds.synth import Rng, Signal, add, room, silence

BEAT = 0.88  # seconds, in the title tune
BAR = 3 * BEAT


def hertz_of(name: str) -> float:
    semitones = "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b")
    return float(440 * 2 ** (int(name[-1]) - 4 + (semitones - 9) / 12))


def notes(
    score: str, first_bar: int = 0, beat: float = BEAT, beats_to_a_bar: int = 3
) -> Iterator[tuple[float, float, float]]:
    """Each note's start and length in seconds, and its pitch in hertz."""
    for number, bar in enumerate(score.split("|"), first_bar):
        start = number * (beats_to_a_bar * beat)
        for note in bar.split():
            name, _, beats = note.partition(":")
            length = float(beats or 1) * beat
            if name != "-":
                yield start, length, hertz_of(name)
            start += length


class Stage:
    """Two ears' worth of a loop. It is all a little `late`, so as not to begin on an attack."""

    def __init__(self, seconds: float, late: float = 0.1) -> None:
        self.ears, self.late = [silence(seconds), silence(seconds)], late

    def play(self, start: float, side: float, note: Signal) -> None:
        for ear, share in zip(self.ears, (1 - side, side)):
            add(ear, self.late + start, share**0.5 * note)

    def heard(self, rng: Rng, decay: float, wet: float) -> Signal:
        return np.stack([room(rng, ear, decay, wet) for ear in self.ears], axis=1)
