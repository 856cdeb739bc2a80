"""The movie's sound, from the game's own."""

import numpy as np

from sounds.catalogue import RECIPES, render
from sounds.synth import RATE, Signal, curve, layers


def _mono(name: str) -> Signal:
    return render(name, RECIPES[name]).mean(axis=1)


def soundtrack(seconds: float, tolls: list[float], descent: float, lunge: float) -> bytes:
    """16-bit mono at RATE. The bell is heard once from afar, and then at each of `tolls`."""
    above = curve(seconds, (0, 0), (1, 1), (descent, 1), (descent + 2.5, 0))
    wind, drips = (_mono(name)[: round(seconds * RATE)] for name in ("wind", "drips"))
    bell = _mono("bell")
    below = (1 - above) * curve(seconds, (1, 0), (2, 1))
    track = layers(
        seconds, (0, 1.2, wind * above), (0, 1.8, drips * below),
        (1.6, 0.3, bell), *((at, 0.7, bell) for at in tolls),
        (descent + 1.2, 1, _mono("drinker_idle")),
        *((descent + 2.6 + beat * 0.85, 0.9, _mono("heartbeat")) for beat in range(4)),
        (lunge - 0.15, 1.3, _mono("drinker_roar")),
    )
    track *= curve(seconds, (seconds - 0.9, 1), (seconds, 0))
    return (np.tanh(track) * 30000).astype("<i2").tobytes()
