"""The night's sounds, from Hollowmere's synthesiser."""

from pathlib import Path

import numpy as np

from sounds import steps
from sounds.build import write_sound
from sounds.catalogue import Recipe
from sounds.instruments import chime as bar
from sounds.synth import TURN, Rng, Signal, band, burst, curve, fall, grit, iron, layers, noise
from sounds.synth import phase_of, room, thud, times, unit, wander, wood
from sounds.throat import Throat, cry


def _buzz(seconds: float, hertz: float, count: int, tilt: float) -> Signal:
    t = times(seconds)
    return unit(
        np.sum([np.sin(TURN * hertz * k * t + k * k) / k**tilt for k in range(1, count)], 0)
    )


def _beep(hertz: float, seconds: float) -> Signal:
    return _buzz(seconds, hertz, 4, 2) * curve(
        seconds, (0, 0), (0.004, 1), (seconds - 0.01, 1), (seconds, 0)
    )


def rain(rng: Rng) -> Signal:
    drops = unit(grit(rng, np.full(len(times(6)), 500.0), 1200, 6000))
    return (
        noise(rng, 6, 500, 5000, 1) * (1 + 0.15 * wander(rng, 6, 0.5))
        + 0.6 * drops
        + 0.5 * noise(rng, 6, 90, 400)
    )


def rain_on_roof(rng: Rng) -> Signal:
    return band(rain(rng), 60, 700)


def hum(rng: Rng) -> Signal:
    return _buzz(2, 100, 30, 1.1) * (1 + 0.06 * wander(rng, 2, 9)) + 0.05 * noise(
        rng, 2, 3000, 7000
    )


def fridge(rng: Rng) -> Signal:
    return _buzz(2, 49.5, 9, 0.8) + 0.5 * noise(rng, 2, 120, 600)


def engine(rng: Rng) -> Signal:
    strokes = np.exp(-5 * (times(2) * 13 % 1))
    return (2 * noise(rng, 2, 70, 420) + 0.4 * noise(rng, 2, 900, 2500)) * strokes + 0.4 * _buzz(
        2, 52, 8, 1
    )


def car(rng: Rng) -> Signal:
    motor = np.tanh(3 * np.sin(phase_of(curve(5, (0, 60), (1.5, 85), (4, 45), (5, 35)))))
    return (band(motor, 50, 400) + 0.35 * noise(rng, 5, 500, 3500)) * curve(
        5, (0, 0), (1.5, 1), (3.5, 0.7), (5, 0)
    )


def dread(rng: Rng) -> Signal:
    """Tones a semitone apart, over a slow pulse."""
    tones = [
        np.sin(TURN * hertz * times(8)) * np.exp(0.7 * wander(rng, 8, 0.3)) / (1 + hertz / 150)
        for hertz in (82.5, 87.25, 165, 233, 247, 699, 740)
    ]
    pulse = layers(
        8,
        *(
            (at + lag, gain, thud(rng, 62, 0.3))
            for at in range(8)
            for lag, gain in ((0, 3), (0.24, 2))
        ),
    )
    return np.sum(tones, 0) + pulse


def chime(rng: Rng) -> Signal:
    return layers(1.8, (0, 1, bar(rng, "E5", 1.2)), (0.4, 1, bar(rng, "C5", 1.4)))


def slide(rng: Rng) -> Signal:
    return (noise(rng, 0.7, 200, 900) + 0.3 * _buzz(0.7, 180, 5, 1)) * curve(
        0.7, (0, 0), (0.2, 1), (0.7, 0)
    )


def drawer(rng: Rng) -> Signal:
    return layers(
        0.6, (0, 0.25, noise(rng, 0.4, 300, 1800) * fall(0.4, 2, 0.05)), (0.38, 1, wood(rng, 210))
    )


def till(rng: Rng) -> Signal:
    return layers(
        1.2, (0, 0.8, iron(rng, 240, 0.12)), (0.1, 1, bar(rng, "A6", 1)), (0.12, 0.6, drawer(rng))
    )


def thunder(rng: Rng) -> Signal:
    roll = noise(rng, 4.5, 40, 220) * np.exp(0.9 * wander(rng, 4.5, 5)) * fall(4.5, 6, 0.05)
    return layers(4.5, (0, 2.5, burst(rng, 0.7, 200, 4000, 0.004)), (0, 1, roll))


def power_down(rng: Rng) -> Signal:
    whine = np.tanh(2 * np.sin(phase_of(30 + 260 * np.exp(-times(2.5) / 0.6)))) * fall(2.5, 4)
    return layers(
        2.6, (0, 1, thud(rng, 60, 0.5)), (0, 0.8, burst(rng, 0.2, 1500, 8000)), (0.05, 0.4, whine)
    )


def sting(rng: Rng) -> Signal:
    strings = [
        _buzz(2.2, hertz * rng.uniform(0.99, 1.01), 7, 1)
        for hertz in (98, 104, 554, 587, 831, 880, 1245)
    ]
    screech = np.sum(strings, 0) * fall(2.2, 3, 0.01)
    return layers(4.5, (0, 0.25, screech), (0, 1.5, thud(rng, 55, 0.6)), (0, 0.5, thunder(rng)))


def banging(rng: Rng) -> Signal:
    blows = [
        (at, 1.0, layers(0.7, (0, 1, iron(rng, 85, 0.7)), (0, 1, thud(rng, 65, 0.3))))
        for at in (0, 0.55, 1.1)
    ]
    return room(rng, layers(2.6, *blows), 0.9, 0.5)


def static(rng: Rng) -> Signal:
    return burst(rng, 0.4, 800, 7000)


def _tile(rng: Rng) -> Signal:
    return band(steps.on_stone(rng), 100, 2200)


def _duct(rng: Rng) -> Signal:
    return iron(rng, rng.uniform(110, 150), 0.35)


def _wet(rng: Rng) -> Signal:
    return layers(0.4, (0, 1, steps.on_stone(rng)), (0, 0.5, steps.in_water(rng)))


RECIPES = {
    "rain": Recipe(rain, -21, loops=True, quality=0),
    "rain_on_roof": Recipe(rain_on_roof, -27, loops=True, quality=0),
    "hum": Recipe(hum, -27, loops=True),
    "fridge": Recipe(fridge, -24, loops=True),
    "engine": Recipe(engine, -16, loops=True, quality=2),
    "dread": Recipe(dread, -19, loops=True, quality=1),
    "car": Recipe(car, -15, quality=0),
    "goal": Recipe(lambda rng: bar(rng, "A4", 0.7), -28),
    "ending": Recipe(dread, -16, loops=True, quality=0),
    **{make.__name__: Recipe(make, -11, quality=2) for make in (power_down, sting, banging)},
    **{make.__name__: Recipe(make, -18) for make in (chime, till, drawer)},
    **{make.__name__: Recipe(make, -26) for make in (slide, static)},
    "beep": Recipe(lambda _: _beep(1900, 0.11), -22),
    "menu_move": Recipe(lambda _: _beep(660, 0.04), -30),
    "menu_accept": Recipe(lambda _: _beep(990, 0.09), -27),
    "click": Recipe(lambda rng: wood(rng, 1300, 0.04), -26),
    "clank": Recipe(lambda rng: iron(rng, 160, 0.7), -17),
    "climb": Recipe(lambda rng: iron(rng, 330, 0.25), -25),
    "tin": Recipe(lambda rng: iron(rng, 620, 0.35), -14),
    "thump": Recipe(lambda rng: thud(rng, 110), -19),
    "text_tick": Recipe(lambda _: _beep(440, 0.03), -38),
    "text_tick_nurse": Recipe(
        lambda rng: cry(rng, Throat(0.85, 0, 0.1), 0.07, "e", 250, 235, attack=0.01), -27
    ),
    "text_tick_driver": Recipe(
        lambda rng: cry(rng, Throat(1.05, 0.3, 0.1), 0.08, "o", 120, 108, attack=0.01), -26
    ),
    "stalker_idle": Recipe(
        lambda rng: cry(rng, Throat(1.3, 0.8, 0.8), 1.8, "uao", 60, 70, 50, attack=0.6), -19
    ),
    "stalker_alert": Recipe(
        lambda rng: cry(rng, Throat(1.1, 1, 0.5), 1.3, "aei", 180, 420, 300), -11
    ),
    "stalker_attack": Recipe(
        lambda rng: cry(rng, Throat(1.3, 1, 0.4), 0.6, "ua", 90, 140, 80), -13
    ),
    **{
        f"step_{surface}_{take}": Recipe(make, -25)
        for surface, make in {"tile": _tile, "wet": _wet, "duct": _duct}.items()
        for take in (1, 2)
    },
}


def write_sounds(folder: Path) -> None:
    for name, recipe in RECIPES.items():
        write_sound(folder / f"{name}.ogg", recipe)
