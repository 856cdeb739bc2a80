"""What plays under each place: scraps of the title tune, with long silences between."""

import numpy as np

from sounds.music import BAR, drone, flute, notes, pluck
from sounds.synth import Rng, Signal, add, room

BARS = 16


def _air(rng: Rng, harp: str, pipe: str, hum: float, echo: float) -> Signal:
    ears = [hum * drone(rng, BARS * BAR) for _ in range(2)]
    played = [(start, 0.4, 0.5 * pluck(rng, hertz, 4.5)) for start, _, hertz in notes(harp)]
    for start, length, hertz in notes(pipe):
        played.append((start, 0.65, 0.11 * flute(rng, hertz, length)))
    for start, side, note in played:
        for ear, share in zip(ears, (1 - side, side)):
            add(ear, 0.25 + start, share**0.5 * note)
    return np.stack([room(rng, ear, echo, 0.6) for ear in ears], axis=1)


def village(rng: Rng) -> Signal:
    harp = "D3 A3 F4 | -:3 | Bb2 F3 D4 | -:3 | G2 D3 Bb3 | A2 E3:2 | -:3 | -:3 | D3 A3:2 | F2 C3 A3"
    pipe = "-:3 |" * 8 + "A4:2 D5 | E5:1.5 F5:.5 E5 | D5:3"
    return _air(rng, harp, pipe, 0.003, 2.5)


def mine(rng: Rng) -> Signal:
    harp = "D2:3 | -:3 | -:2 A2 | Bb2:3 | -:3 | -:3 | D2:2 D3 | Eb3:3 | -:3 | -:3 | G2:3 | A2:3"
    return _air(rng, harp, "", 0.035, 5)


def manor(rng: Rng) -> Signal:
    """A child's musical box, with one tooth bent."""
    harp = "A5:2 D6 | E6:1.5 F6:.5 E6 | D6:3 | Ab5:3 |" + "-:3 |" * 4 + "Bb5:2 D6 | A5:2 G5 | Eb5:3"
    return _air(rng, harp, "", 0.012, 4)
