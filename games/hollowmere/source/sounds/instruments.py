"""One note of each instrument."""

import numpy as np

from sounds.score import hertz_of
from sounds.synth import RATE, TURN, Rng, Signal, curve, fall, layers, modes, noise, peaked
from sounds.synth import phase_of, silence, times, wander, wood
from sounds.throat import Throat, voiced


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


def chime(rng: Rng, name: str, decay: float) -> Signal:
    """A small tuned bar."""
    return modes(rng, [hertz_of(name) * ratio for ratio in (1, 1.003, 2.76, 5.4)], decay, 1.1)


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


def held(length: float, attack: float, release: float) -> Signal:
    """The loudness of a sustained note."""
    return curve(length + release, (0, 0), (attack, 1), (length, 0.85), (length + release, 0))


def organ(rng: Rng, hertz: float, length: float) -> Signal:
    swell = held(length, 0.07, 0.12)
    seconds = len(swell) / RATE
    phase = phase_of(hertz * (1 + 0.0006 * wander(rng, seconds, 5)))
    ranks = ((1, 1), (2.002, 0.5), (3, 0.2), (4.003, 0.16), (6, 0.04))
    pipes = sum(strength * np.sin(ratio * phase) for ratio, strength in ranks)
    chiff = noise(rng, seconds, 3 * hertz, 6 * hertz) * fall(seconds, 0.25, 0.01)
    return peaked((pipes + 0.15 * chiff) * swell)


def choir(rng: Rng, hertz: float, length: float, vowels: str) -> Signal:
    swell = held(length, 0.3, 0.35)
    t, singer = times(len(swell) / RATE), Throat(size=0.9, rasp=0, breath=0.05)
    pitches = [hertz * (1 + 0.005 * np.sin(rng.uniform(28, 35) * t + k)) for k in range(3)]
    return peaked(np.sum([voiced(rng, singer, pitch, vowels) for pitch in pitches], 0) * swell)


def reed(rng: Rng, hertz: float, swell: Signal, brightness: float) -> Signal:
    """Two players in unison, whose tone opens as they get louder: horns, or bowed strings."""
    seconds, tone = len(swell) / RATE, np.zeros(len(swell))
    for detune in (0.997, 1.003):
        phase = phase_of(hertz * detune * (1 + 0.003 * wander(rng, seconds, 9)))
        for k in range(1, int(4000 / hertz)):
            tone += np.sin(k * phase) / k**0.8 * np.exp(-k * hertz / (100 + brightness * swell))
    return peaked(tone * swell)
