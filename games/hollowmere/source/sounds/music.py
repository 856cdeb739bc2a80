"""The title tune, the scraps of it that play under each place, and three other pieces. All loop."""

from sounds.instruments import choir, drone, flute, held, organ, pluck, reed
from sounds.mechanisms import bell
from sounds.score import BAR, BEAT, Stage, notes
from sounds.synth import Rng, Signal, burst, iron, layers, thud

# Bars of three beats, in D minor.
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


def _droning(rng: Rng, bars: int, hum: float) -> Stage:
    stage = Stage(bars * BAR, late=0.25)
    for ear in stage.ears:
        ear += hum * drone(rng, bars * BAR)
    return stage


def title(rng: Rng) -> Signal:
    stage = _droning(rng, 24, 0.014)
    for start, _, hertz in notes(HARP_BASS):
        start += rng.normal(0, 0.008)
        stage.play(start, 0.35, rng.uniform(0.3, 0.4) * pluck(rng, hertz, 4.2))
    for start, length, hertz in notes(HARP_TUNE):
        strength = rng.uniform(0.9, 1) * (0.62 if length > BEAT else 0.48)
        stage.play(start + 0.03 + rng.normal(0, 0.008), 0.58, strength * pluck(rng, hertz, 4.5))
    for start, length, hertz in notes(FLUTE_TUNE, first_bar=16):
        stage.play(start, 0.65, 0.13 * flute(rng, hertz, length))
    return stage.heard(rng, 3.2, 0.5)


def _air(rng: Rng, harp: str, pipe: str, hum: float, echo: float) -> Signal:
    """A few notes, with long silences between."""
    stage = _droning(rng, 16, hum)
    for start, _, hertz in notes(harp):
        stage.play(start, 0.4, 0.5 * pluck(rng, hertz, 4.5))
    for start, length, hertz in notes(pipe):
        stage.play(start, 0.65, 0.11 * flute(rng, hertz, length))
    return stage.heard(rng, echo, 0.6)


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
            bowed = reed(rng, hertz * 2 ** (step / 12), held(0.7 * length, 0.015, 0.06), 900)
            stage.play(start, 0.35, 0.5 * bowed)
        roll = ((2.5, 128, 0.5), (3.25, 110, 0.5), (3.75, 96, 0.7)) if bar % 4 == 3 else ()
        for at, hertz, strength in (*DRUMS, *roll):
            drum = layers(0.5, (0, 1, thud(rng, hertz, 0.5)), (0, 0.3, burst(rng, 0.07, 400, 3000)))
            stage.play((bar * 4 + at) * beat, 0.5, 0.8 * strength * drum)
        stage.play((bar * 4 + 2) * beat, 0.75, 0.16 * iron(rng, 740, 0.35))
        if bar % 4 == 0:
            stage.play(bar * 4 * beat, 0.6, 0.5 * bell(rng))
    for start, length, hertz in notes(HORN_TUNE, 0, beat, 4):
        stage.play(start, 0.62, 0.6 * reed(rng, hertz, held(length - 0.06, 0.09, 0.1), 1100))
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
