"""A voice, for people and beasts: a buzz of harmonics, shaped by the resonances of a mouth."""

from typing import NamedTuple

import numpy as np

from sounds.synth import RATE, Rng, Signal, curve, noise, peaked, phase_of, unit, wander

FORMANTS = {
    "a": (730, 1150, 2500), "e": (520, 1750, 2500), "i": (300, 2200, 3000),
    "o": (480, 820, 2500), "u": (320, 720, 2300),
}
STRENGTHS = (1, 0.6, 0.25)


class Throat(NamedTuple):
    size: float  # against a man's: larger lowers every resonance
    rasp: float  # 0 sings; 1 growls, with an uneven pitch and an undertone
    breath: float  # the share that is whispered


def _whisper(rng: Rng, seconds: float, vowels: str, size: float) -> Signal:
    place = np.linspace(0, len(vowels) - 1, round(seconds * RATE))
    air = np.zeros(len(place))
    for index, vowel in enumerate(vowels):
        for hertz, strength in zip(FORMANTS[vowel], STRENGTHS):
            hiss = noise(rng, seconds, 0.88 * hertz / size, 1.12 * hertz / size, 4)
            air += strength**0.5 * hiss * np.sqrt(np.clip(1 - np.abs(place - index), 0, 1))
    return unit(air)


def voiced(rng: Rng, throat: Throat, pitch: Signal, vowels: str) -> Signal:
    """A steady sound that follows `pitch` while the mouth moves through `vowels`."""
    seconds = len(pitch) / RATE
    pitch = pitch * (1 + (0.004 + 0.07 * throat.rasp) * wander(rng, seconds, 8 + 50 * throat.rasp))
    phase, place = phase_of(pitch), np.linspace(0, len(vowels) - 1, len(pitch))
    formants = [
        np.interp(place, range(len(vowels)), [FORMANTS[v][n] / throat.size for v in vowels])
        for n in range(3)
    ]
    buzz = np.zeros(len(pitch))
    for k in range(1, int(min(4500, 3600 / throat.size) / pitch.mean()) + 1):
        peaks = (s / np.hypot(1, (k * pitch - f) / (0.06 * f + 25))
                 for f, s in zip(formants, STRENGTHS))
        buzz += sum(peaks) * np.sin(k * phase) / k**0.55
    sound = (1 - throat.breath) * unit(buzz)
    sound += throat.breath * _whisper(rng, seconds, vowels, throat.size) * (1 + 0.4 * np.sin(phase))
    flutter = 0.5 * np.sin(phase / 2) + 0.45 * wander(rng, seconds, 40)
    return sound * (1 + throat.rasp * flutter)


def cry(rng: Rng, throat: Throat, seconds: float, vowels: str, *hertz: float,
        attack: float = 0.03) -> Signal:
    """One breath, whose pitch passes through `hertz` at even steps."""
    pitch = curve(seconds, *zip(np.linspace(0, seconds, len(hertz)), hertz))
    fading = attack + 0.45 * (seconds - attack)
    force = curve(seconds, (0, 0), (attack, 1), (fading, 0.8), (seconds, 0)) ** 1.4
    return peaked(np.tanh(0.6 * voiced(rng, throat, pitch, vowels)) * force)
