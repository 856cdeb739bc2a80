"""Weather, water and fire."""

import numpy as np

from sounds.synth import Rng, Signal, add, bubble, burst, modes, noise, room, scattered
from sounds.synth import creak, curve, grit, layers, silence, thud, unit, wander, wood
from sounds.throat import Throat, cry

CROW = Throat(size=0.7, rasp=1, breath=0.3)


def howl(rng: Rng, seconds: float, hertz: Signal) -> Signal:
    """A narrow band of noise that follows `hertz`, as wind does round an edge."""
    sound = silence(seconds)
    for centre in np.geomspace(hertz.min() * 0.9, hertz.max() * 1.1, 28):
        nearness = np.exp(-((np.log(hertz / centre) / 0.04) ** 2))
        sound += nearness * noise(rng, seconds, centre * 0.985, centre * 1.015, 30)
    return unit(sound)


def wind(rng: Rng) -> Signal:
    seconds = 24
    gust = np.exp(0.45 * wander(rng, seconds, 0.22) + 0.1 * wander(rng, seconds, 1.3))
    ears = []
    for lag in (0, 6000):  # each gust crosses from left to right
        speed = np.roll(gust, lag)
        ear = 0.7 * noise(rng, seconds, 45, 190) * speed
        ear += 0.6 * noise(rng, seconds, 200, 650) * speed**1.8
        ear += 0.09 * noise(rng, seconds, 1200, 3800) * speed**2.8  # pine needles
        ear += 0.22 * howl(rng, seconds, 430 * speed**0.6) * speed**2
        ear += 0.06 * howl(rng, seconds, 790 * speed**0.6) * speed**3
        ears.append(ear)
    return np.stack([ears[0] + 0.4 * ears[1], ears[1] + 0.4 * ears[0]], axis=1)


def river(rng: Rng) -> Signal:
    seconds = 10
    bubbles = silence(seconds)
    for _ in range(520):  # each eddy sheds a cluster of like bubbles
        start, size = rng.uniform(0, seconds), 380 * 9 ** rng.random()
        strength = rng.uniform(0.25, 1) ** 2 * (size / 380) ** -0.35
        for _ in range(rng.integers(4, 22)):
            pop = bubble(size * rng.uniform(0.7, 1.4), rng.uniform(0.1, 0.7))
            add(bubbles, start + rng.exponential(0.07), strength * rng.random() * pop)
    rush = noise(rng, seconds, 250, 2200, 1) * (1 + 0.2 * wander(rng, seconds, 5))
    return unit(bubbles) + 0.55 * rush + 0.3 * noise(rng, seconds, 60, 260)


def fire(rng: Rng) -> Signal:
    seconds = 9
    flicker = np.exp(0.55 * wander(rng, seconds, 7))
    sound = 0.8 * noise(rng, seconds, 45, 210) * flicker
    sound += 0.16 * noise(rng, seconds, 300, 900) * flicker**1.5
    sound += 0.06 * noise(rng, seconds, 2500, 7000) * np.exp(wander(rng, seconds, 2))
    sound += 6 * grit(rng, 45 * np.exp(1.6 * wander(rng, seconds, 3)), 1200, 7000)
    for _ in range(26):
        snap = modes(rng, scattered(rng, rng.uniform(700, 2000), 6, 0.6), 0.025, 0.2)
        add(snap, 0, burst(rng, 0.012, 900, 8000, 0.0001))
        add(sound, rng.uniform(0, seconds), rng.uniform(1, 2.2) ** 2 * snap)
    return sound


def drips(rng: Rng) -> Signal:
    seconds = 22
    ears = [silence(seconds), silence(seconds)]
    # Each leak has its own pace, pool, nearness and side.
    for count, hertz, strength, side in [(7, 1050, 1, 0.3), (12, 1750, 0.4, 0.85),
                                         (4, 720, 0.7, 0.6), (17, 2500, 0.15, 0.1)]:
        first = rng.random()
        for k in range(count):
            drop = bubble(hertz * rng.uniform(0.85, 1.2), rng.uniform(0.6, 1.4))
            at = (first + k + rng.uniform(-0.2, 0.2)) * seconds / count
            loudness = strength * rng.uniform(0.5, 1)
            for ear, share in zip(ears, (1 - side, side)):
                add(ear, at - 0.012, 0.2 * loudness * share**0.5 * burst(rng, 0.006, 2000, 7000))
                add(ear, at, loudness * share**0.5 * drop)
    breath = np.exp(0.4 * wander(rng, seconds, 0.15))
    hollow = [noise(rng, seconds, 48, 130, 3) * breath for _ in ears]
    return np.stack([room(rng, e, 2.8, 0.9) + 0.022 * h for e, h in zip(ears, hollow)], axis=1)


def water_rush(rng: Rng, seconds: float = 6) -> Signal:
    """A weight of water falling into a deep room."""
    surge = np.exp(0.25 * wander(rng, seconds, 1.5))
    sound = noise(rng, seconds, 50, 240) * surge + 0.8 * noise(rng, seconds, 250, 1500) * surge
    sound += 0.35 * noise(rng, seconds, 1500, 6000) * np.exp(0.3 * wander(rng, seconds, 14))
    for _ in range(round(90 * seconds)):
        add(sound, rng.uniform(0, seconds), rng.uniform(0.3, 2) * bubble(160 * 9 ** rng.random()))
    return sound


def flood(rng: Rng) -> Signal:
    """The same water, breaking through."""
    swell = curve(5, (0, 0), (0.5, 0.25), (1.2, 1), (2.5, 0.8), (5, 0))
    return layers(5, (0, 1, water_rush(rng, 5) * swell), (0, 5, thud(rng, 46, 1.4)))


def manor_air(rng: Rng) -> Signal:
    """A draught in a shut house, and its timbers settling."""
    seconds = 14
    gust = np.exp(0.4 * wander(rng, seconds, 0.25))
    timbers = silence(seconds)
    for at, hertz in ((2.3, 170), (7.9, 120), (11.2, 240)):
        slips = curve(0.8, (0, 14), (0.4, rng.uniform(30, 60)), (0.8, 18))
        force = curve(0.8, (0, 0), (0.3, 1), (0.7, 0))
        add(timbers, at, creak(rng, slips, force, wood(rng, hertz, 0.08)))
    keyhole = 0.14 * howl(rng, seconds, 310 * gust**0.4) * gust**2
    keyhole += 0.045 * noise(rng, seconds, 700, 4500, 1) * gust
    ears = [0.5 * noise(rng, seconds, 50, 170, 3) * gust + keyhole + n * timbers for n in (2, 3)]
    return np.stack([room(rng, ear, 1.6, 0.5) for ear in ears], axis=1)


def fog(rng: Rng) -> Signal:
    """Dead air, two low notes that beat, and crows a long way off."""
    seconds = 16
    swell = np.exp(0.45 * wander(rng, seconds, 0.2))
    crows = silence(seconds)
    for at in (3.1, 3.6, 4.15, 11.4, 12):
        add(crows, at, cry(rng, CROW, 0.32, "aa", 330, 390, 290))
    moan = 0.2 * howl(rng, seconds, 185 * swell**0.15) + 0.14 * howl(rng, seconds, 262 * swell**0.1)
    ears = [0.45 * noise(rng, seconds, 50, 240, 3) + moan * swell + n * crows for n in (1.3, 0.6)]
    return np.stack([room(rng, ear, 2.4, 0.8) for ear in ears], axis=1)


def swing_creak(rng: Rng) -> Signal:
    """Once each way, in the time of the swing's clip."""
    track = silence(3.2)
    for at, slips_a_second in ((0.3, 190), (1.9, 140)):
        slips = curve(1, (0, 30), (0.5, slips_a_second), (1, 45))
        force = curve(1, (0, 0), (0.4, 1), (0.9, 0))
        add(track, at, creak(rng, slips, force, wood(rng, 380, 0.06)))
    return room(rng, track, 1.2, 0.4)
