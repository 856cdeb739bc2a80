"""The menus' sounds, in the title tune's key."""

from sounds.instruments import pluck
from sounds.score import hertz_of
from sounds.synth import Rng, Signal, burst, layers, wood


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
