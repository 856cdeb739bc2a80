"""Doors, gates, the cart, the lift, the bell and the clock."""

import numpy as np

from sounds.synth import TURN, Rng, Signal, add, burst, creak, curve, fall, grit, iron, layers
from sounds.synth import modes, noise, peaked, scattered, silence, thud, times, unit, wander, wood
from sounds.synth import convolve, room


def chain(rng: Rng, seconds: float, links_per_second: float) -> Signal:
    """Links running over a wheel. It loops."""
    track = silence(seconds)
    for k in range(round(seconds * links_per_second)):
        for bounce in range(rng.integers(1, 4)):
            at = (k + rng.uniform(-0.25, 0.25)) / links_per_second + bounce * 0.021
            link = iron(rng, rng.uniform(1100, 2400), 0.11)
            add(track, at, rng.uniform(0.3, 1) * 0.6**bounce * link)
    return peaked(track)


def door(rng: Rng) -> Signal:
    slips = curve(1.15, (0, 22), (0.2, 60), (0.45, 150), (0.6, 128), (0.8, 175), (1.15, 30))
    force = curve(1.15, (0, 0.6), (0.3, 1), (0.8, 0.7), (1.05, 0.25), (1.1, 0))
    hinge = creak(rng, slips, force, modes(rng, scattered(rng, 330, 11, 0.65), 0.05, 0.5))
    air = noise(rng, 1.2, 50, 220) * curve(1.2, (0, 0), (0.5, 1), (1.2, 0))
    return layers(1.5, (0, 0.45, iron(rng, 760, 0.1)), (0.07, 0.7, iron(rng, 520, 0.16)),
                  (0.07, 0.8, wood(rng, 105, 0.25)), (0.22, 0.6, hinge), (0.15, 0.04, air))


def gate(rng: Rng) -> Signal:
    moving = curve(2, (0, 0), (0.2, 1), (1.8, 1), (1.95, 0))
    bars = modes(rng, scattered(rng, 140, 26, 0.6), 0.5, 0.5)
    scrape = creak(rng, 34 + 9 * wander(rng, 2, 2), moving, bars) * moving
    return layers(3, (0, 0.7, iron(rng, 170, 0.7)), (0, 0.5, thud(rng, 70)),
                  (0.05, 0.4, chain(rng, 2, 13) * moving), (0.05, 0.4, scrape),
                  (1.95, 1, iron(rng, 115, 1.05)), (1.95, 0.8, thud(rng, 55, 0.4)),
                  (2.08, 0.3, iron(rng, 240, 0.6)))


def stone_slide(rng: Rng) -> Signal:
    moving = curve(2.4, (0, 0), (0.25, 1), (1, 0.75), (2.1, 1), (2.35, 0))
    judder = np.exp(0.7 * wander(rng, 2.4, 24))
    slab = modes(rng, scattered(rng, 95, 30, 0.55), 0.07, 0.4)
    grind = unit(convolve(grit(rng, 900 * judder, 60, 4000), slab))
    grind += 0.8 * noise(rng, 2.4, 35, 120) + 0.25 * noise(rng, 2.4, 700, 2600) * judder
    dust = grit(rng, curve(0.7, (0, 220), (0.5, 15), (0.6, 0)), 1500, 6000)
    return layers(3, (0, 0.5, thud(rng, 62, 0.3)), (0.03, 0.8, peaked(grind * moving)),
                  (2.25, 1, thud(rng, 46, 0.7)), (2.25, 0.4, burst(rng, 0.15, 200, 1400)),
                  (2.3, 0.14, dust))


def push(rng: Rng) -> Signal:
    """Stone on runners, for as long as it is pushed."""
    judder = np.exp(0.7 * wander(rng, 2, 18))
    slab = modes(rng, scattered(rng, 120, 30, 0.55), 0.07, 0.4)
    grind = unit(convolve(grit(rng, 700 * judder, 60, 4000), slab))
    return grind + 0.6 * noise(rng, 2, 35, 120) + 0.2 * noise(rng, 2, 700, 2600) * judder


def locked(rng: Rng) -> Signal:
    track = silence(0.65)
    for at, strength in [(0, 0.8), (0.085, 0.5), (0.23, 1), (0.31, 0.55)]:
        add(track, at, 0.7 * strength * iron(rng, rng.uniform(560, 700), 0.11))
        add(track, at + 0.006, strength * wood(rng, 118, 0.17))
    return track


def lever(rng: Rng) -> Signal:
    pivot = creak(rng, curve(0.4, (0, 70), (0.4, 210)), curve(0.4, (0, 0.3), (0.3, 1), (0.36, 0)),
                  iron(rng, 640, 0.05))
    clicks = [(at, 0.4, iron(rng, 980, 0.06)) for at in (0, 0.12, 0.21, 0.28)]
    return layers(1, *clicks, (0, 0.25, pivot), (0.37, 0.9, iron(rng, 230, 0.55)),
                  (0.37, 0.9, thud(rng, 78, 0.3)))


def bell(rng: Rng) -> Signal:
    """A church bell on D: hum, prime, minor third, fifth, nominal and the partials above."""
    seconds = 8
    ring = silence(seconds)
    for ratio, strength, decay in [
        (0.5, 0.55, 13), (1, 0.6, 8), (1.19, 0.8, 6.5), (1.5, 0.2, 4), (2, 1, 5), (2.51, 0.25, 2.4),
        (2.66, 0.22, 2), (3.01, 0.55, 2.6), (4.14, 0.4, 1.7), (5.42, 0.25, 1.1), (6.8, 0.15, 0.7),
        (8.2, 0.1, 0.5),
    ]:
        # No bell is quite round, so each partial is a pair that beats.
        hertz, t = 293.66 * ratio, times(seconds)
        pair = np.sin(TURN * hertz * t) + 0.4 * np.sin(TURN * (hertz + rng.uniform(0.5, 2.2)) * t)
        ring += rng.choice([-1, 1]) * strength * pair * fall(seconds, decay)
    return layers(seconds, (0, 1, peaked(ring)), (0, 0.3, iron(rng, 900, 0.12)))


def cart(rng: Rng) -> Signal:
    seconds = 4
    wheel = 1 + 0.22 * np.sin(TURN * 3.5 * times(seconds))
    tub = modes(rng, scattered(rng, 120, 24, 0.7), 0.22, 0.6)
    sound = 0.8 * noise(rng, seconds, 40, 170) * wheel
    sound += 0.6 * unit(convolve(noise(rng, seconds, 80, 2500), tub)) * wheel
    sound += 0.1 * noise(rng, seconds, 1850, 1950, 20) * np.exp(1.2 * wander(rng, seconds, 1))
    for joint in range(5):
        for axle in (0, 0.17):
            at = 0.3 + joint * seconds / 5 + axle
            add(sound, at, rng.uniform(2.2, 3.2) * iron(rng, 260, 0.16))
            add(sound, at, 2.6 * thud(rng, 82, 0.13))
    return sound + 0.7 * chain(rng, seconds, 5)


def cart_bump(rng: Rng) -> Signal:
    rattle = chain(rng, 0.6, 22) * fall(0.6, 0.9, 0.02)
    return layers(1, (0, 1, thud(rng, 58, 0.35)), (0, 0.8, wood(rng, 92, 0.3)),
                  (0.004, 0.7, iron(rng, 165, 0.8)), (0.13, 0.3, iron(rng, 250, 0.35)),
                  (0.03, 0.3, rattle))


def lift(rng: Rng) -> Signal:
    seconds = 4
    strain = np.sin(TURN * times(seconds) / 2)
    timber = modes(rng, scattered(rng, 190, 10, 0.7), 0.06)
    sound = 0.5 * creak(rng, 48 + 22 * strain, np.maximum(strain, 0) ** 2, timber)
    sound += 0.3 * chain(rng, seconds, 8) + 0.11 * noise(rng, seconds, 35, 140)
    for tooth in range(12):
        add(sound, 0.1 + tooth / 3, rng.uniform(0.45, 0.6) * wood(rng, 150, 0.14))
        add(sound, 0.11 + tooth / 3, 0.25 * iron(rng, 480, 0.09))
    return sound


def clock(rng: Rng) -> Signal:
    """A long-case clock, with a beat to the second."""
    track = silence(4)
    for second in range(4):
        at, tock = 0.25 + second, second % 2
        add(track, at - 0.03, 0.2 * iron(rng, 2300, 0.03))
        add(track, at, 0.6 * iron(rng, 1500 - 350 * tock, 0.06))
        add(track, at, wood(rng, 330 - 80 * tock, 0.16))
    return room(rng, track, 0.7, 0.3)
