"""What the creatures say. Each keeps to its own stuff, so that it is known in the dark.

An attack's sound starts with its wind-up and a death's with its clip, so each peaks at the time of
that clip's `strike` or `fall` event.
"""

from typing import Callable

import numpy as np

from sounds.combat import squelch, whoosh
from sounds.instruments import chime
from sounds.synth import Rng, Signal, add, burst, curve, fall, grit, iron, layers, noise, peaked
from sounds.synth import silence, thud, wander, wood
from sounds.throat import Throat, cry

Calls = dict[str, Callable[[Rng], Signal]]

SKULL = Throat(size=0.9, rasp=1, breath=0.92)
GULLET = Throat(size=0.5, rasp=0.7, breath=0.55)
MONK = Throat(size=1.2, rasp=0.15, breath=0.25)
PARCHED = Throat(size=1.08, rasp=0.9, breath=0.42)
MUZZLE = Throat(size=0.85, rasp=1, breath=0.25)
SNARL = MUZZLE._replace(size=1.3)
YELP = Throat(size=0.75, rasp=0.2, breath=0.1)
CHILD = Throat(size=0.68, rasp=0.3, breath=0.3)
MAW = Throat(size=2.1, rasp=1, breath=0.18)


def _rattle(rng: Rng, seconds: float, count: int, hertz: float = 620) -> Signal:
    """Dry bones."""
    track = silence(seconds + 0.08)
    for k in range(count):
        at = seconds * ((k + rng.random()) / count) ** 1.3
        knock = wood(rng, hertz * 2.2 ** rng.random(), 0.06)
        add(track, at, rng.uniform(0.4, 1) * (1 - 0.6 * k / count) * knock)
    return peaked(track)


def _gargled(rng: Rng, voice: Signal, seconds: float, hertz: float) -> Signal:
    """A cry through water."""
    broken = peaked(voice * np.exp(0.7 * wander(rng, seconds, 16)))
    bubbles = squelch(rng, seconds * 0.8, hertz, round(22 * seconds))
    return layers(seconds + 0.1, (0, 1, broken), (0.05, 0.3, bubbles))


def _hiss(rng: Rng, seconds: float, attack: float) -> Signal:
    air = noise(rng, seconds, 2600, 6500) * np.exp(0.4 * wander(rng, seconds, 45))
    return peaked(air * curve(seconds, (0, 0), (attack, 1), (seconds, 0)))


def _chant(rng: Rng, seconds: float, vowels: str, *hertz: float, attack: float = 0.2) -> Signal:
    """Two voices, a tritone apart."""
    low, high = (cry(rng, MONK, seconds, vowels, *(h * ratio for h in hertz), attack=attack)
                 for ratio in (1, 1.414))
    return _gargled(rng, low + 0.5 * high, seconds, 500)


def _bark(rng: Rng, hertz: float) -> Signal:
    pitches = (hertz * ratio for ratio in (0.8, 1.25, 1, 0.55))
    return cry(rng, MUZZLE, 0.19, "oau", *pitches, attack=0.012)


def _bellow(rng: Rng, seconds: float, vowels: str, *hertz: float, attack: float = 0.1) -> Signal:
    """A huge chest, with a child's wail over it."""
    chest = cry(rng, MAW, seconds, vowels, *hertz, attack=attack)
    shriek = cry(rng, CHILD, seconds, vowels, *(7.3 * h for h in hertz), attack=2 * attack)
    return _gargled(rng, chest + 0.45 * shriek, seconds, 150)


def _slam(rng: Rng) -> Signal:
    debris = grit(rng, 900 * fall(0.8, 0.9), 500, 4000) * fall(0.8, 1.5)
    return layers(1, (0, 1, thud(rng, 48, 1)), (0, 0.7, burst(rng, 0.4, 90, 900)),
                  (0.02, 0.4, squelch(rng, 0.5, 350, 30)), (0.03, 0.25, debris))


def mourners(rng: Rng) -> Signal:
    """Stone lands on stone, and many dry throats cry out."""
    dry = PARCHED._replace(size=0.8)
    throats = [(0.03 * k, 0.4, cry(rng, dry, 2.4, "aaeo", h, h * 1.2, h * 0.8))
               for k, h in enumerate((233, 330, 349, 494, 523, 740))]
    return layers(2.8, (0, 1.2, thud(rng, 52, 0.9)), (0, 0.7, burst(rng, 0.3, 200, 3000)), *throats)


def fuse(rng: Rng) -> Signal:
    return _hiss(rng, 2, 1.8)


def blast(rng: Rng) -> Signal:
    return layers(1.4, (0, 1, burst(rng, 1.2, 60, 1400)), (0, 0.8, thud(rng, 45, 0.9)),
                  (0.15, 0.4, _rattle(rng, 1, 22)))


SKELETON: Calls = {
    "idle": lambda r: layers(0.9, (0, 0.7, _rattle(r, 0.25, 4)), (0.45, 1, _rattle(r, 0.3, 6))),
    "alert": lambda r: layers(
        0.9, (0, 0.7, cry(r, SKULL, 0.8, "oae", 70, 90, attack=0.2)),
        *((0.1 + 0.055 * k, 0.8, wood(r, 900, 0.04)) for k in range(9))),
    "attack": lambda r: layers(
        1.1, (0, 0.5, _rattle(r, 0.4, 9)), (0.15, 0.4, cry(r, SKULL, 0.5, "ea", 70, 95)),
        (0.58, 1, whoosh(r, 0.36, 160, 900, 0.6)), (0.8, 0.7, _rattle(r, 0.15, 5))),
    "hurt": lambda r: layers(
        0.45, (0, 1, wood(r, 400, 0.12)), (0, 0.7, burst(r, 0.04, 1200, 6000)),
        (0.03, 0.8, _rattle(r, 0.3, 9))),
    "die": lambda r: layers(
        2, (0, 0.8, wood(r, 330, 0.15)), (0, 0.4, cry(r, SKULL, 0.7, "aou", 80, 50)),
        (0.2, 0.5, _rattle(r, 0.7, 12)), (1.05, 1, _rattle(r, 0.6, 26, 420)),
        (1.05, 0.7, iron(r, 390, 0.5)), (1.05, 0.6, thud(r, 95, 0.2)),
        (1.37, 0.35, iron(r, 400, 0.6))),
}

WARDEN: Calls = {
    "idle": lambda r: layers(1, (0, 1, iron(r, 620, 0.15)), (0.5, 0.7, iron(r, 740, 0.2))),
    "alert": lambda r: layers(
        1.1, (0, 1, iron(r, 210, 0.4)), (0.35, 1, iron(r, 200, 0.6)),
        (0.1, 0.5, cry(r, SKULL, 0.8, "uo", 50, 62, attack=0.2))),
    "attack": lambda r: layers(
        1.2, (0, 0.6, iron(r, 540, 0.25)), (0.7, 1, whoosh(r, 0.3, 400, 1800, 0.6))),
    "hurt": lambda r: layers(0.5, (0, 1, iron(r, 300, 0.4)), (0.03, 0.6, _rattle(r, 0.3, 7))),
    "die": lambda r: layers(
        2.2, (0, 1, SKELETON["die"](r)), (0.55, 0.7, iron(r, 260, 0.4)),
        (1.05, 1, iron(r, 170, 0.9))),
}

CRAWLER: Calls = {
    "idle": lambda r: layers(0.8, (0, 1, _rattle(r, 0.6, 18, 1100))),
    "alert": lambda r: layers(
        0.9, (0, 0.7, _rattle(r, 0.7, 26, 1100)), (0.05, 0.8, _hiss(r, 0.7, 0.1))),
    "attack": lambda r: layers(
        1.2, (0, 0.6, _hiss(r, 0.7, 0.5)), (0.5, 0.8, cry(r, SKULL, 0.35, "ie", 260, 340)),
        (0.95, 1, _rattle(r, 0.15, 8))),
    "hurt": lambda r: layers(0.4, (0, 1, _rattle(r, 0.25, 10, 900)), (0, 0.5, _hiss(r, 0.3, 0.02))),
    "die": lambda r: layers(
        1.4, (0, 0.7, cry(r, SKULL, 0.6, "ieo", 320, 140)), (0.7, 1, _rattle(r, 0.5, 24, 520))),
}

LEECH: Calls = {
    "idle": lambda r: layers(
        1, (0, 1, squelch(r, 0.3, 380, 14)), (0.45, 0.8, squelch(r, 0.3, 300, 14))),
    "alert": lambda r: layers(
        0.8, (0, 0.6, squelch(r, 0.2, 450, 10)), (0.05, 0.8, _hiss(r, 0.7, 0.2)),
        (0.1, 0.4, cry(r, GULLET, 0.5, "ui", 500, 820, attack=0.2))),
    "attack": lambda r: layers(
        1.1, (0, 0.5, _hiss(r, 0.76, 0.66)), (0.75, 1, squelch(r, 0.15, 330, 16)),
        (0.75, 0.8, wood(r, 750, 0.04)), (0.75, 0.6, thud(r, 130, 0.12))),
    "hurt": lambda r: layers(
        0.4, (0, 0.8, squelch(r, 0.12, 400, 10)),
        (0.02, 1, cry(r, GULLET, 0.3, "ie", 900, 1150, 640))),
    "die": lambda r: layers(
        1.7, (0, 0.8, cry(r, GULLET, 0.8, "ieou", 1100, 950, 520, 230)),
        (0.85, 1, squelch(r, 0.7, 260, 45)), (1.1, 0.6, thud(r, 100, 0.2))),
}

DROWNED: Calls = {
    "idle": lambda r: _chant(r, 1.7, "uou", 73, 73, 69, attack=0.5),
    "alert": lambda r: layers(
        1.3, (0, 1, _chant(r, 1.1, "uoa", 73, 110, 117)), (0.1, 0.3, chime(r, "Eb6", 1.1))),
    "attack": lambda r: layers(
        1.9, (0, 0.6, _chant(r, 1, "oai", 98, 147)), (0.85, 1, whoosh(r, 0.6, 900, 5000, 0.25)),
        *((1 + 0.06 * k, 0.4, chime(r, n, 0.7)) for k, n in enumerate(("A6", "Eb6", "D6")))),
    "hurt": lambda r: _chant(r, 0.45, "ao", 150, 98, attack=0.015),
    "die": lambda r: layers(
        2.2, (0, 1, _chant(r, 1.4, "aaou", 147, 139, 90, 48, attack=0.04)),
        (1.35, 0.7, squelch(r, 0.7, 420, 60)), (1.35, 0.4, iron(r, 1900, 0.4))),
}

SERVANT: Calls = {
    "idle": lambda r: layers(
        1.9, (0, 0.35, cry(r, SKULL, 0.5, "ie", 60, 70, attack=0.35)),
        (0.55, 1, cry(r, PARCHED, 1.3, "uoou", 74, 88, 80, 58, attack=0.35))),
    "alert": lambda r: cry(r, PARCHED, 1.3, "uoaae", 78, 105, 142, 134, 92, attack=0.3),
    "attack": lambda r: layers(
        1.2, (0, 0.5, cry(r, PARCHED, 0.7, "oea", 90, 120, 150, attack=0.3)),
        (0.72, 1, cry(r, PARCHED, 0.4, "aa", 185, 170, 110, attack=0.06)),
        (0.6, 0.5, whoosh(r, 0.3, 200, 800)), (0.8, 0.6, wood(r, 820, 0.04))),
    "hurt": lambda r: cry(r, PARCHED, 0.4, "eou", 150, 112, 66, attack=0.012),
    "die": lambda r: layers(
        2, (0, 0.9, cry(r, PARCHED, 1.4, "aaou", 150, 122, 70, 42, 24)),
        (0.85, 0.7, thud(r, 90, 0.2)), (1.2, 1, thud(r, 64, 0.45)), (1.2, 0.4, wood(r, 110, 0.3))),
}

HOUND: Calls = {
    "idle": lambda r: cry(r, SNARL, 1.3, "uouo", 44, 52, 46, 55, 40, attack=0.25),
    "alert": lambda r: layers(
        0.85, (0, 0.9, _bark(r, 330)), (0.26, 1, _bark(r, 370)), (0.58, 0.9, _bark(r, 310))),
    "attack": lambda r: layers(
        0.9, (0, 0.6, cry(r, MUZZLE, 0.66, "oea", 70, 110, 230, attack=0.1)),
        (0.63, 1, _bark(r, 360)), (0.69, 0.9, wood(r, 1000, 0.035))),
    "hurt": lambda r: cry(r, YELP, 0.26, "iae", 700, 1080, 820, 520, attack=0.012),
    "die": lambda r: layers(
        1.5, (0, 1, cry(r, YELP, 0.4, "iao", 760, 1120, 800, 480)),
        (0.62, 0.8, thud(r, 84, 0.3)),
        (0.6, 0.35, cry(r, YELP, 0.85, "iu", 820, 860, 700, 430, attack=0.1))),
}

DRINKER: Calls = {
    "idle": lambda r: layers(
        1.9, (0, 0.8, _bellow(r, 0.6, "uo", 26, 38, 30)),
        (0.7, 1, _bellow(r, 1.05, "uou", 28, 42, 22))),
    "attack": lambda r: layers(
        2.3, (0, 0.6, _bellow(r, 1.1, "oa", 44, 84, attack=0.4)),
        (0.92, 0.5, whoosh(r, 0.45, 80, 500, 0.75)), (1.3, 1, _slam(r))),
    "grab": lambda r: layers(
        1.6, (0, 0.6, _bellow(r, 0.9, "ue", 36, 70, attack=0.4)),
        (0.68, 0.6, whoosh(r, 0.4, 120, 700, 0.75)), (1, 1, squelch(r, 0.45, 240, 40)),
        (1, 0.9, thud(r, 80, 0.25))),
    "hurt": lambda r: _bellow(r, 0.65, "aeo", 105, 118, 54, attack=0.02),
    "die": lambda r: layers(
        4.4, (0, 1, _bellow(r, 3, "aaeaouu", 95, 128, 112, 84, 56, 34, 18)), (2, 0.8, _slam(r)),
        (2.4, 0.5, squelch(r, 1.7, 170, 110))),
    "roar": lambda r: _bellow(r, 2.7, "uaaaaou", 42, 88, 102, 96, 104, 80, 38, attack=0.25),
    "spit": lambda r: layers(
        1.7, (0, 0.6, _bellow(r, 1, "uo", 30, 66, attack=0.5)), (1, 0.8, thud(r, 90, 0.2)),
        (1, 1, squelch(r, 0.4, 380, 40)), (1, 0.6, whoosh(r, 0.6, 500, 3000, 0.12))),
}

CREATURES = {
    "skeleton": SKELETON, "leech": LEECH, "drowned": DROWNED, "servant": SERVANT, "hound": HOUND,
    "warden": WARDEN, "crawler": CRAWLER, "drinker": DRINKER,
}
