"""Signals and the physical models that the sounds share.

Filters, `add` and `room` wrap round the end of the signal, so a loop made with them has no seam.
"""

from typing import Sequence, Union

import numpy as np
from numpy.typing import NDArray

RATE = 22050
TURN = 2 * np.pi

Signal = NDArray[np.float64]
Rng = np.random.Generator


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def silence(seconds: float) -> Signal:
    return np.zeros(round(seconds * RATE))


def unit(signal: Signal) -> Signal:
    """Scaled to a root mean square of 1."""
    return signal / float(np.sqrt(np.mean(signal**2)))


def peaked(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def curve(seconds: float, *points: tuple[float, float]) -> Signal:
    """Straight lines through (time, value) points."""
    return np.interp(times(seconds), [p[0] for p in points], [p[1] for p in points])


def fall(seconds: float, decay: float, attack: float = 0.001) -> Signal:
    """Rises in `attack` seconds, then falls by 60 dB every `decay` seconds, and ends on zero."""
    t = times(seconds)
    ending = np.minimum(1, (seconds - t) / (0.1 * seconds))
    return (1 - np.exp(-t / attack)) * np.exp(-6.9 * t / decay) * ending


def add(track: Signal, at: float, signal: Signal) -> None:
    track[(round(at * RATE) + np.arange(len(signal))) % len(track)] += signal


def band(signal: Signal, low: float, high: float, order: int = 2) -> Signal:
    """Keeps `low` to `high` hertz, falling away by 6 dB an octave for each `order`."""
    hertz = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3)
    gain = 1 / (np.hypot(1, (low / hertz) ** order) * np.hypot(1, (hertz / high) ** order))
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def noise(rng: Rng, seconds: float, low: float, high: float, order: int = 2) -> Signal:
    return unit(band(rng.standard_normal(round(seconds * RATE)), low, high, order))


def wander(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A smooth random drift of about -1 to 1."""
    return 0.6 * noise(rng, seconds, 0.5 / seconds, hertz, 4)


def phase_of(hertz: Signal) -> Signal:
    return TURN * np.cumsum(hertz) / RATE


def convolve(signal: Signal, response: Signal) -> Signal:
    size = len(signal)
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(response, size), size)


def room(rng: Rng, signal: Signal, decay: float, wet: float) -> Signal:
    """Adds an echo whose high notes die first."""
    echo = noise(rng, decay, 90, 900) * fall(decay, decay, 0.02)
    echo += 1.3 * noise(rng, decay, 900, 4000) * fall(decay, 0.55 * decay, 0.02)
    return signal + wet * unit(convolve(signal, echo)) * float(np.sqrt(np.mean(signal**2)))


def burst(rng: Rng, decay: float, low: float, high: float, attack: float = 0.001) -> Signal:
    seconds = decay + 3 * attack
    return peaked(noise(rng, seconds, low, high) * fall(seconds, decay, attack))


def modes(rng: Rng, hertz: Sequence[float], decay: float, tilt: float = 0.6) -> Signal:
    """A struck body. Its higher modes are quieter by `tilt`, and die sooner."""
    ring = silence(decay)
    for mode in hertz:
        height = mode / hertz[0]
        strength = rng.uniform(0.5, 1) * rng.choice([-1, 1]) * height**-tilt
        if mode < 0.45 * RATE:
            wave = np.sin(TURN * mode * times(decay))
            ring += strength * wave * fall(decay, decay * height**-0.55, 0.0003)
    return peaked(ring)


def scattered(rng: Rng, lowest: float, count: int, spacing: float) -> list[float]:
    """The uneven modes of an irregular body."""
    return [lowest * (1 + spacing * (k + rng.uniform(-0.3, 0.3))) for k in range(count)]


def wood(rng: Rng, hertz: float, decay: float = 0.16) -> Signal:
    knock = modes(rng, scattered(rng, hertz, 16, 0.7), decay, 0.75)
    add(knock, 0, 0.3 * burst(rng, 0.2 * decay, 300, 2500))
    return peaked(knock)


def iron(rng: Rng, hertz: float, decay: float = 0.3) -> Signal:
    clank = modes(rng, scattered(rng, hertz, 14, 0.75), decay, 0.25)
    add(clank, 0, 0.5 * burst(rng, 0.015, 1500, 8000))
    return peaked(clank)


def thud(rng: Rng, hertz: float, decay: float = 0.2) -> Signal:
    body = np.sin(phase_of(hertz * (1 + 0.5 * np.exp(-times(decay) / 0.015))))
    return peaked((body + 0.45 * noise(rng, decay, hertz, 5 * hertz)) * fall(decay, decay, 0.002))


def bubble(hertz: float, rise: float = 0.25) -> Signal:
    """Trapped air rings, small bubbles more briefly, and rises in pitch as it nears the surface."""
    decay = 6.9 / (0.043 * hertz + 0.0014 * hertz**1.5)
    sweep = hertz * (1 + rise * times(decay) / decay)
    return np.sin(phase_of(sweep)) * fall(decay, decay, 0.0004)


def grit(rng: Rng, per_second: Signal, low: float, high: float) -> Signal:
    """Tiny impacts at a changing rate: a few loud among many faint."""
    size = len(per_second)
    hits = (rng.random(size) < per_second / RATE) * rng.standard_normal(size)
    return peaked(band(hits * rng.uniform(0.2, 1, size) ** 2, low, high))


def creak(rng: Rng, slips_per_second: Signal, force: Union[Signal, float], body: Signal) -> Signal:
    """Two surfaces that stick and slip, each slip knocking on `body`."""
    seconds = len(slips_per_second) / RATE
    slips = phase_of(slips_per_second * (1 + 0.05 * wander(rng, seconds, 35))) / TURN
    knocks = np.diff(np.floor(slips), prepend=0) * rng.uniform(0.6, 1, len(slips))
    return peaked(convolve(knocks * force, body))


def layers(seconds: float, *parts: tuple[float, float, Signal]) -> Signal:
    """A one-shot from (start, gain, signal) parts. What runs past the end is cut off."""
    track = silence(seconds)
    for start, gain, signal in parts:
        add(track, start, gain * signal[: len(track) - round(start * RATE)])
    return track
