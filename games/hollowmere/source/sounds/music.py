"""The title tune for harp and wooden flute, and menu sounds in the same key."""

from typing import Iterator

import numpy as np

from sounds.synth import RATE, TURN, Rng, Signal, add, burst, curve, fall, layers, noise, peaked
from sounds.synth import phase_of, room, silence, times, wander, wood

BEAT = 0.88  # seconds
BAR = 3 * BEAT

# Bars of three beats, in D minor. A note is NAME or NAME:BEATS, and `-` is a rest.
HARP_TUNE = """
    A4:2 D5 | E5:1.5 F5:.5 E5 | D5:3 | A4:3 | Bb4:2 D5 | A4:1.5 G4:.5 F4 | G4:2 F4 | E4:3 |
    A4:2 D5 | E5:1.5 F5:.5 G5 | F5:2 D5 | C5:3 | Bb4 D5 Bb4 | A4:2 F4 | G4:1.5 F4:.5 E4 | D4:3
"""
FLUTE_TUNE = """
    -:1 D5 F5 | C5:2 A4 | Bb4:1.5 C5:.5 D5 | A4:2.5 -:.5 | F5:2 D5 | E5:1.5 D5:.5 C5 | D5:3 | C#5:2
"""
HARP_BASS = """
    D3 A3:2 | A2 E3:2 | Bb2 F3 D4 | F2 C3 A3 | G2 D3:2 | D3 A3:2 | Bb2 G3:2 | A2 E3 A3 |
    D3 A3 F4 | C3 G3:2 | Bb2 F3 D4 | F2 C3 A3 | G2 D3:2 | D3 A3:2 | A2 E3:2 | D2 A2 D3 |
    Bb2 F3 D4 | F2 C3 A3 | G2 D3 Bb3 | D3 A3 F4 | Bb2 F3 D4 | C3 G3 E4 | A2 E3 A3 | A2 E3:2
"""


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


def pluck(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A slightly stiff gut string, plucked part way along and heard through a soundboard."""
    string, t, place = silence(seconds), times(seconds), rng.uniform(0.19, 0.27)
    for k in range(1, min(22, int(0.4 * RATE / hertz))):
        partial = hertz * k * np.sqrt(1 + 4e-5 * k * k)
        strength = np.sin(np.pi * k * place) / k**1.45 * partial / np.hypot(partial, 170)
        decay = seconds / (0.8 + 0.12 * k + (partial / 1500) ** 1.5)
        # It swings two ways: one gives up its energy quickly, and the other lingers.
        quick = np.sin(TURN * partial * t) * fall(seconds, 0.35 * decay, 0.002)
        slow = np.sin(TURN * partial * 1.0007 * t) * fall(seconds, 1.2 * decay, 0.002)
        string += strength * (quick + 0.6 * slow)
    return layers(seconds, (0, 1, peaked(string)), (0, 0.06, wood(rng, 170, 0.09)))


def flute(rng: Rng, hertz: float, length: float) -> Signal:
    seconds = length + 0.12
    t = times(seconds)
    vibrato = 0.004 * np.sin(TURN * 4.7 * t) * np.clip(t - 0.35, 0, 1)
    scoop = -0.012 * np.exp(-t / 0.04)
    phase = phase_of(hertz * (1 + vibrato + scoop + 0.001 * wander(rng, seconds, 6)))
    tone = sum(s * np.sin(k * phase) for k, s in enumerate((1, 0.13, 0.19, 0.03, 0.025), 1))
    breath = 0.05 * noise(rng, seconds, hertz * 0.9, hertz * 1.1, 8)
    breath += (0.012 + 0.07 * np.exp(-t / 0.05)) * noise(rng, seconds, 1200, 3500)
    swell = curve(seconds, (0, 0), (0.08, 0.8), (0.5 * length, 1), (length - 0.05, 0.7),
                  (seconds, 0))
    return (tone + breath) * swell * (1 + 14 * vibrato)


def drone(rng: Rng, seconds: float) -> Signal:
    """A distant bowed D. Every partial fits the loop a whole number of times."""
    sound = silence(seconds)
    for k in (1, 2, 3, 4, 6):
        hertz = round(hertz_of("D2") * k * seconds) / seconds
        swell = np.exp(0.5 * wander(rng, seconds, 0.15))
        sound += np.sin(TURN * hertz * times(seconds)) * swell / k
    return sound


def title(rng: Rng) -> Signal:
    seconds = 24 * BAR
    ears = [0.014 * drone(rng, seconds) for _ in range(2)]

    def place(start: float, side: float, note: Signal) -> None:
        for ear, share in zip(ears, (1 - side, side)):
            add(ear, 0.25 + start, share**0.5 * note)

    for start, _, hertz in notes(HARP_BASS):
        place(start + rng.normal(0, 0.008), 0.35, rng.uniform(0.3, 0.4) * pluck(rng, hertz, 4.2))
    for start, length, hertz in notes(HARP_TUNE):
        strength = rng.uniform(0.9, 1) * (0.62 if length > BEAT else 0.48)
        place(start + 0.03 + rng.normal(0, 0.008), 0.58, strength * pluck(rng, hertz, 4.5))
    for start, length, hertz in notes(FLUTE_TUNE, first_bar=16):
        place(start, 0.65, 0.13 * flute(rng, hertz, length))
    return np.stack([room(rng, ear, 3.2, 0.5) for ear in ears], axis=1)


def menu_move(rng: Rng) -> Signal:
    return layers(0.16, (0, 1, pluck(rng, hertz_of("A4"), 0.16)), (0, 0.5, wood(rng, 620, 0.04)))


def menu_accept(rng: Rng) -> Signal:
    chord = [pluck(rng, hertz_of(name), 0.9) for name in ("D4", "A4", "D5")]
    return layers(1, (0, 0.7, chord[0]), (0.04, 0.8, chord[1]), (0.08, 1, chord[2]))


def menu_back(rng: Rng) -> Signal:
    return layers(0.55, (0, 0.8, pluck(rng, hertz_of("A4"), 0.25)),
                  (0.08, 1, pluck(rng, hertz_of("D4"), 0.45)))


def text_tick(rng: Rng) -> Signal:
    """A quill on parchment."""
    return layers(0.05, (0, 1, wood(rng, 540, 0.03)), (0, 0.3, burst(rng, 0.03, 1800, 4500, 0.003)))
