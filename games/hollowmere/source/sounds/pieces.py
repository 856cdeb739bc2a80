"""The chapel's hymn, the Drinker's fight and the ending. Each loops."""

import numpy as np

from sounds.mechanisms import bell
from sounds.music import HARP_BASS, HARP_TUNE, flute, notes, pluck
from sounds.synth import RATE, Rng, Signal, add, burst, curve, fall, iron, layers, noise, peaked
from sounds.synth import phase_of, room, silence, thud, times, wander
from sounds.throat import Throat, voiced

HYMN = (
    "A4:2 G4 | F4:2 A4 | Bb4 A4 G4 | A4:3 | D5:2 C5 | Bb4 A4 G4 | F4 G4 E4 | D4:3",
    "F4:2 E4 | D4:2 C4 | D4:3 | C#4:3 | F4:3 | D4:3 | D4:2 C#4 | A3:3",
    "D3:3 | Bb2:2 F3 | G2:3 | A2:3 | Bb2:2 A2 | G2:3 | A2:3 | D3:3",
)

# Bars of four beats. The flattened second is the Drinker's note.
RIFF = "D2:.5 D2:.5 D3:.5 D2:.5 Eb2:.5 D2:.5 C3:.5 A2:.5"
RIFF_STEPS = (0, 0, 0, 0, 0, 0, 1, 1, 5, 5, 3, 3, 1, 1, -2, -1)  # semitones, for each bar
HORN_TUNE = """
    -:4 | -:4 | D3:3 Eb3 | D3:2 A2:2 | D3:2 F3 G3 | Ab3:3 G3 | Eb3:4 | Bb3:2 A3:2 |
    G3:3 Bb3 | D4:2 C4 Bb3 | Ab3:3 F3 | C4:4 | Bb3:2 G3 Eb3 | Bb3:2 A3:2 | G3:2 Eb3:2 | C#3:4
"""
DRUMS = ((0, 62, 1), (1.5, 62, 0.7), (2, 96, 0.8), (3, 62, 0.7), (3.5, 128, 0.5))


class Stage:
    """Two ears' worth of a loop."""

    def __init__(self, seconds: float) -> None:
        self.ears = [silence(seconds), silence(seconds)]

    def play(self, start: float, side: float, note: Signal) -> None:
        """The whole piece is a little late, so that the file does not begin on an attack."""
        for ear, share in zip(self.ears, (1 - side, side)):
            add(ear, 0.1 + start, share**0.5 * note)

    def heard(self, rng: Rng, decay: float, wet: float) -> Signal:
        return np.stack([room(rng, ear, decay, wet) for ear in self.ears], axis=1)


def _held(length: float, attack: float, release: float) -> Signal:
    return curve(length + release, (0, 0), (attack, 1), (length, 0.85), (length + release, 0))


def organ(rng: Rng, hertz: float, length: float) -> Signal:
    swell = _held(length, 0.07, 0.12)
    seconds = len(swell) / RATE
    phase = phase_of(hertz * (1 + 0.0006 * wander(rng, seconds, 5)))
    ranks = ((1, 1), (2.002, 0.5), (3, 0.2), (4.003, 0.16), (6, 0.04))
    pipes = sum(strength * np.sin(ratio * phase) for ratio, strength in ranks)
    chiff = noise(rng, seconds, 3 * hertz, 6 * hertz) * fall(seconds, 0.25, 0.01)
    return peaked((pipes + 0.15 * chiff) * swell)


def choir(rng: Rng, hertz: float, length: float, vowels: str) -> Signal:
    swell = _held(length, 0.3, 0.35)
    t, singer = times(len(swell) / RATE), Throat(size=0.9, rasp=0, breath=0.05)
    pitches = [hertz * (1 + 0.005 * np.sin(rng.uniform(28, 35) * t + k)) for k in range(3)]
    return peaked(np.sum([voiced(rng, singer, pitch, vowels) for pitch in pitches], 0) * swell)


def _reed(rng: Rng, hertz: float, swell: Signal, brightness: float) -> Signal:
    """Two players in unison, whose tone opens as they get louder: horns, or bowed strings."""
    seconds, tone = len(swell) / RATE, np.zeros(len(swell))
    for detune in (0.997, 1.003):
        phase = phase_of(hertz * detune * (1 + 0.003 * wander(rng, seconds, 9)))
        for k in range(1, int(4000 / hertz)):
            tone += np.sin(k * phase) / k**0.8 * np.exp(-k * hertz / (100 + brightness * swell))
    return peaked(tone * swell)


def chapel(rng: Rng) -> Signal:
    beat = 1.0
    stage = Stage(8 * 3 * beat)
    for part, side, strength in zip(HYMN, (0.6, 0.35, 0.5), (0.5, 0.4, 0.55)):
        for start, length, hertz in notes(part, beat=beat):
            stage.play(start, side, strength * organ(rng, hertz, length - 0.05))
    for start, length, hertz in notes(HYMN[0], beat=beat):
        stage.play(start, 0.45, 0.55 * choir(rng, hertz, length, "uo"))
    return stage.heard(rng, 3.6, 0.8)


def boss(rng: Rng) -> Signal:
    beat = 0.42
    stage = Stage(len(RIFF_STEPS) * 4 * beat)
    for bar, step in enumerate(RIFF_STEPS):
        for start, length, hertz in notes(RIFF, bar, beat, 4):
            bowed = _reed(rng, hertz * 2 ** (step / 12), _held(0.7 * length, 0.015, 0.06), 900)
            stage.play(start, 0.35, 0.5 * bowed)
        roll = ((2.5, 128, 0.5), (3.25, 110, 0.5), (3.75, 96, 0.7)) if bar % 4 == 3 else ()
        for at, hertz, strength in (*DRUMS, *roll):
            drum = layers(0.5, (0, 1, thud(rng, hertz, 0.5)), (0, 0.3, burst(rng, 0.07, 400, 3000)))
            stage.play((bar * 4 + at) * beat, 0.5, 0.8 * strength * drum)
        stage.play((bar * 4 + 2) * beat, 0.75, 0.16 * iron(rng, 740, 0.35))
        if bar % 4 == 0:
            stage.play(bar * 4 * beat, 0.6, 0.5 * bell(rng))
    for start, length, hertz in notes(HORN_TUNE, 0, beat, 4):
        stage.play(start, 0.62, 0.6 * _reed(rng, hertz, _held(length - 0.06, 0.09, 0.1), 1100))
        if start > 31 * beat:
            stage.play(start, 0.4, 0.35 * choir(rng, 2 * hertz, length, "aa"))
    return stage.heard(rng, 1.8, 0.35)


def _in_major(score: str) -> str:
    """The title's tune or bass, moved from D minor to D major. Chords on F become chords on F#."""
    return score.replace("Bb", "B").replace("F", "F#").replace("C", "C#").replace("C#3 G3", "A2 G3")


def ending(rng: Rng) -> Signal:
    beat, bars = 0.74, 16
    stage = Stage(bars * 3 * beat)
    bass = "|".join(_in_major(HARP_BASS).split("|")[:bars])
    for start, _, hertz in notes(bass, beat=beat):
        stage.play(start, 0.35, 0.38 * pluck(rng, hertz, 3.6))
    for bar, chord in enumerate(bass.split("|")):
        start, _, root = next(notes(chord, bar, beat))
        stage.play(start, 0.5, (0.1 + 0.08 * (bar > 7)) * choir(rng, 2 * root, 3 * beat, "oa"))
    for start, length, hertz in notes(_in_major(HARP_TUNE), beat=beat):
        stage.play(start + 0.02, 0.55, 0.5 * pluck(rng, hertz, 3.6))
        if start > 23.5 * beat:
            stage.play(start, 0.68, 0.15 * flute(rng, hertz, length))
    return stage.heard(rng, 3, 0.5)
