"""Picking up, using and unlocking things, and the jingles that mark progress, in D."""

import numpy as np

from sounds.combat import whoosh
from sounds.instruments import chime, pluck
from sounds.score import hertz_of
from sounds.synth import Rng, Signal, add, bubble, burst, creak, curve, fall, grit, iron, layers
from sounds.synth import modes, noise, peaked, scattered, thud, wander, wood
from sounds.throat import Throat, cry

Part = tuple[float, float, Signal]


def _arpeggio(rng: Rng, names: str, step: float, ring: float) -> list[Part]:
    return [(k * step, 0.6, pluck(rng, hertz_of(n), ring)) for k, n in enumerate(names.split())]


def _rustle(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    crinkle = np.exp(0.9 * wander(rng, seconds, 35))
    swell = curve(seconds, (0, 0), (0.3 * seconds, 1), (seconds, 0))
    return peaked(noise(rng, seconds, low, high) * crinkle * swell)


def pick_up(rng: Rng) -> Signal:
    return layers(0.6, (0, 0.5, _rustle(rng, 0.14, 400, 2500)), (0.04, 0.4, thud(rng, 150, 0.08)),
                  (0.07, 0.6, chime(rng, "A5", 0.3)), (0.15, 0.7, chime(rng, "D6", 0.45)))


def equip(rng: Rng) -> Signal:
    blade = modes(rng, scattered(rng, 1700, 8, 0.45), 0.12, 0.1)
    force = curve(0.3, (0, 0), (0.22, 1), (0.25, 0))
    draw = creak(rng, curve(0.3, (0, 500), (0.3, 1300)), force, blade)
    return layers(0.8, (0, 0.5, _rustle(rng, 0.15, 200, 1200)), (0.02, 0.45, draw),
                  (0.25, 0.7, iron(rng, 1250, 0.55)), (0.25, 0.7, thud(rng, 120, 0.12)))


def use_item(rng: Rng) -> Signal:
    """A cork, and three gulps."""
    gulps = [(0.18 + 0.17 * k, 0.9, bubble(210 + 35 * k, 2.2)) for k in range(3)]
    return layers(1.1, (0, 0.8, wood(rng, 560, 0.05)), (0, 0.6, bubble(620, 0.6)), *gulps,
                  (0.62, 0.25, chime(rng, "D5", 0.48)), (0.68, 0.25, chime(rng, "A5", 0.42)))


def combine(rng: Rng) -> Signal:
    return layers(1.2, (0, 0.5, iron(rng, 1150, 0.07)), (0.03, 0.2, _rustle(rng, 0.2, 1500, 5000)),
                  (0.22, 1, iron(rng, 690, 0.14)), (0.22, 0.7, thud(rng, 135, 0.12)),
                  *((0.32, 0.3, chime(rng, name, 0.85)) for name in ("D5", "F#5", "A5")))


def refuse(rng: Rng) -> Signal:
    return layers(0.4, (0, 0.8, pluck(rng, hertz_of("Eb3"), 0.2)), (0, 0.5, wood(rng, 170, 0.08)),
                  (0.12, 1, pluck(rng, hertz_of("A2"), 0.28)), (0.12, 0.6, wood(rng, 130, 0.1)))


def unlock(rng: Rng) -> Signal:
    wards = [(at, 0.3, iron(rng, rng.uniform(1500, 2200), 0.05)) for at in (0, 0.06, 0.1, 0.17)]
    slips = curve(0.25, (0, 90), (0.25, 190))
    turn = creak(rng, slips, fall(0.25, 0.6, 0.05), iron(rng, 800, 0.03))
    return layers(0.95, *wards, (0.24, 0.3, turn), (0.47, 0.6, iron(rng, 620, 0.08)),
                  (0.54, 1, iron(rng, 310, 0.4)), (0.54, 0.8, thud(rng, 105, 0.2)))


def page(rng: Rng) -> Signal:
    return layers(0.45, (0, 0.6, _rustle(rng, 0.24, 1500, 7000)),
                  (0.08, 0.5, whoosh(rng, 0.25, 600, 2400)),
                  (0.28, 0.7, burst(rng, 0.1, 500, 4500)))


def coins(rng: Rng) -> Signal:
    track = layers(0.75, (0, 0.5, thud(rng, 160, 0.08)))
    for _ in range(16):
        at, hertz = 0.42 * rng.random() ** 1.6, rng.uniform(2300, 3900)
        add(track, at, (1 - 1.5 * at) * modes(rng, [hertz, 1.72 * hertz, 2.3 * hertz], 0.3, 0.3))
    return track


def chest(rng: Rng) -> Signal:
    force = curve(0.5, (0, 0.4), (0.25, 1), (0.46, 0))
    hinge = creak(rng, curve(0.5, (0, 35), (0.3, 95), (0.5, 210)), force, wood(rng, 260, 0.05))
    return layers(1.05, (0, 0.6, iron(rng, 840, 0.1)), (0.14, 0.6, hinge),
                  (0.65, 1, wood(rng, 98, 0.35)), (0.66, 0.3, iron(rng, 450, 0.2)),
                  (0.8, 0.3, wood(rng, 110, 0.2)))


def dial(rng: Rng) -> Signal:
    return layers(0.13, (0, 0.4, iron(rng, 2100, 0.025)), (0.03, 1, iron(rng, 1250, 0.07)),
                  (0.03, 0.6, wood(rng, 340, 0.05)))


def save(rng: Rng) -> Signal:
    """A wick catches, and voices answer."""
    singer = Throat(size=0.88, rasp=0, breath=0.08)
    chord = [hertz_of(name) for name in ("D4", "A4", "D5")]
    amen = [(0.15, 0.35, cry(rng, singer, 1.9, "uoa", h, h, attack=0.6)) for h in chord]
    return layers(2.1, (0, 0.5, whoosh(rng, 0.35, 150, 800, 0.3)), *amen,
                  (0.2, 0.4, chime(rng, "D6", 1.8)))


def level_up(rng: Rng) -> Signal:
    peal = [(0.48, 0.4, chime(rng, name, 1.5)) for name in ("D5", "A5", "F#6")]
    return layers(2, *_arpeggio(rng, "D3 A3 D4 F#4 A4 D5", 0.08, 1.5), *peal,
                  (0.48, 0.6, thud(rng, 73, 0.6)))


def quest(rng: Rng) -> Signal:
    """The title tune's first notes."""
    return layers(1.9, *_arpeggio(rng, "A4 D5 E5", 0.2, 1.4),
                  (0.4, 0.6, pluck(rng, hertz_of("A2"), 1.5)))


def door_transition(rng: Rng) -> Signal:
    """A latch, a slow hinge, and the door shutting behind."""
    slips = curve(1.1, (0, 18), (0.3, 55), (0.55, 240), (0.75, 190), (1.1, 330))
    force = curve(1.1, (0, 0.5), (0.4, 1), (0.9, 0.6), (1.05, 0))
    hinge = creak(rng, slips, force, modes(rng, scattered(rng, 430, 9, 0.7), 0.06, 0.4))
    dust = grit(rng, 200 * fall(0.4, 0.5), 1200, 5000)
    shut = layers(0.7, (0, 1, wood(rng, 78, 0.6)), (0, 0.8, thud(rng, 58, 0.5)),
                  (0.04, 0.4, iron(rng, 600, 0.12)), (0.05, 0.06, dust))
    return layers(2.1, (0, 0.5, iron(rng, 880, 0.08)), (0.11, 0.6, iron(rng, 560, 0.14)),
                  (0.22, 0.5, hinge), (1.4, 0.7, shut))
