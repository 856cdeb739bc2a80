"""Weapons, spells, and what the player suffers."""

import numpy as np

from sounds.synth import TURN, Rng, Signal, add, bubble, burst, creak, curve, fall, grit, iron
from sounds.synth import layers, noise, peaked, phase_of, silence, thud, times, wander, wood
from sounds.throat import Throat, cry

HERO = Throat(size=1, rasp=0.45, breath=0.3)


def whoosh(rng: Rng, seconds: float, low: float, high: float, peak: float = 0.45) -> Signal:
    """Something passes: the air rises in pitch as it nears, at `peak` of the way through."""
    speed = curve(seconds, (0, 0), (peak * seconds, 1), (seconds, 0))
    air = silence(seconds)
    for share in np.linspace(0, 1, 7):
        hertz = low * (high / low) ** share
        nearness = np.exp(-(((speed - share) / 0.22) ** 2))
        air += noise(rng, seconds, hertz * 0.8, hertz * 1.25, 3) * nearness
    return peaked(air * speed**1.6)


def squelch(rng: Rng, seconds: float, hertz: float, count: int) -> Signal:
    """Wet flesh or slime: bubbles from about `hertz` upwards, most of them early."""
    track = silence(seconds + 0.4)
    for _ in range(count):
        at = seconds * rng.random() ** 1.7
        pop = bubble(hertz * 5 ** rng.random() ** 1.5, rng.uniform(0.4, 1.5))
        add(track, at, rng.uniform(0.2, 1) * (1 - 0.8 * at / seconds) * pop)
    add(track, 0, 0.7 * burst(rng, seconds, 2 * hertz, 10 * hertz, 0.008))
    return peaked(track)


def swing(rng: Rng) -> Signal:
    return layers(0.38, (0, 1, whoosh(rng, 0.36, 260, 1700)), (0, 0.5, whoosh(rng, 0.36, 90, 260)))


def hit(rng: Rng) -> Signal:
    crunch = grit(rng, 3000 * fall(0.16, 0.25), 600, 4000) * fall(0.16, 0.3)
    return layers(0.4, (0, 1, thud(rng, 88, 0.3)), (0, 0.7, burst(rng, 0.13, 250, 2600)),
                  (0.005, 0.6, crunch), (0.015, 0.3, squelch(rng, 0.1, 420, 8)),
                  (0, 0.15, iron(rng, 1500, 0.14)))


def hit_wall(rng: Rng) -> Signal:
    chips = grit(rng, 500 * fall(0.4, 0.5), 1800, 7000)
    return layers(0.75, (0, 1, iron(rng, 930, 0.75)), (0, 0.6, burst(rng, 0.05, 700, 7000)),
                  (0, 0.55, thud(rng, 130, 0.12)), (0.03, 0.2, chips))


def glass(rng: Rng) -> Signal:
    """A window bursts, and its shards reach the floor."""
    shards = [(rng.uniform(0.02, 0.8), rng.uniform(2400, 5200)) for _ in range(16)]
    return layers(1.2, (0, 1, burst(rng, 0.3, 1500, 9000)), (0, 0.7, thud(rng, 110, 0.2)),
                  *((at, 0.5 - 0.5 * at, iron(rng, hertz, 0.2)) for at, hertz in shards))


def hurt(rng: Rng) -> Signal:
    return layers(0.42, (0, 0.8, thud(rng, 72, 0.25)), (0, 0.4, burst(rng, 0.08, 200, 1500)),
                  (0.03, 0.8, cry(rng, HERO, 0.32, "aou", 165, 150, 96, attack=0.015)))


def death(rng: Rng) -> Signal:
    return layers(2.3, (0, 0.7, thud(rng, 60, 0.5)),
                  (0.03, 0.8, cry(rng, HERO, 1.2, "aaaou", 190, 205, 160, 110, 62)),
                  (1.15, 1, thud(rng, 64, 0.5)), (1.2, 0.45, iron(rng, 610, 0.5)),
                  (1.38, 0.5, thud(rng, 85, 0.25)), (1.42, 0.3, iron(rng, 640, 0.8)))


def hard_landing(rng: Rng) -> Signal:
    return layers(0.6, (0, 1, thud(rng, 58, 0.45)), (0, 0.5, burst(rng, 0.14, 150, 1300)),
                  (0.02, 0.4, wood(rng, 700, 0.04)), (0.11, 0.5, thud(rng, 85, 0.2)),
                  (0.06, 0.35, cry(rng, HERO._replace(breath=0.6), 0.24, "uo", 125, 84)))


def shoot(rng: Rng) -> Signal:
    phase = phase_of(118 * (1 + 0.7 * np.exp(-times(0.4) / 0.02)))
    string = sum(np.sin(k * phase) * fall(0.4, 0.5 / k**0.6) / k**0.7 for k in range(1, 14))
    return layers(0.5, (0, 0.5, iron(rng, 1300, 0.04)), (0.015, 0.8, peaked(np.asarray(string))),
                  (0.02, 1, wood(rng, 190, 0.13)), (0.02, 0.4, whoosh(rng, 0.3, 900, 3800, 0.12)))


def empty(rng: Rng) -> Signal:
    return layers(0.2, (0, 0.6, iron(rng, 1500, 0.04)), (0.07, 1, wood(rng, 480, 0.06)),
                  (0.07, 0.5, iron(rng, 1050, 0.07)))


def reload(rng: Rng) -> Signal:
    force = curve(0.62, (0, 0.2), (0.5, 1), (0.6, 0))
    strain = creak(rng, curve(0.62, (0, 45), (0.62, 170)), force, wood(rng, 330, 0.04))
    pawl = [(0.04 + 0.1 * k, 0.45, iron(rng, 900 + 70 * k, 0.05)) for k in range(6)]
    return layers(1.05, *pawl, (0, 0.4, strain), (0.68, 1, iron(rng, 560, 0.14)),
                  (0.68, 0.6, thud(rng, 140, 0.1)), (0.87, 0.6, wood(rng, 520, 0.08)))


def _flames(rng: Rng, seconds: float, attack: float) -> Signal:
    roar = noise(rng, seconds, 90, 700) * np.exp(0.5 * wander(rng, seconds, 25))
    sparks = grit(rng, np.full(len(roar), 160.0), 1500, 7000)
    return peaked((roar + 3 * sparks) * fall(seconds, 1.3 * seconds, attack))


def cast(rng: Rng) -> Signal:
    rising = phase_of(curve(0.7, (0, 220), (0.2, 587), (0.7, 600)))
    voice = (np.sin(rising) + 0.6 * np.sin(1.5 * rising) + 0.4 * np.sin(2.02 * rising))
    return layers(1, (0, 0.6, whoosh(rng, 0.4, 300, 2600, 0.5)),
                  (0.14, 1, _flames(rng, 0.85, 0.04)), (0, 0.2, voice * fall(0.7, 0.9, 0.12)),
                  (0.16, 0.6, thud(rng, 75, 0.3)))


def impact(rng: Rng) -> Signal:
    return layers(1, (0, 1, thud(rng, 56, 0.7)), (0, 0.8, burst(rng, 0.2, 300, 5000)),
                  (0.01, 0.9, _flames(rng, 0.95, 0.004)))


def poison(rng: Rng) -> Signal:
    t = times(0.9)
    sinking = phase_of((300 - 130 * t) * (1 + 0.04 * np.sin(TURN * 8 * t)))
    queasy = (np.sin(sinking) + np.sin(1.414 * sinking)) * fall(0.9, 1.6, 0.1)
    return layers(1, (0, 0.3, queasy), (0, 0.8, squelch(rng, 0.7, 300, 26)))


def heartbeat(rng: Rng) -> Signal:
    """One beat, with enough knock in it for a small speaker."""
    return layers(0.6, (0, 1, thud(rng, 62, 0.3)), (0, 0.3, burst(rng, 0.1, 110, 260, 0.006)),
                  (0.24, 0.7, thud(rng, 76, 0.22)), (0.24, 0.2, burst(rng, 0.08, 130, 300, 0.006)))
