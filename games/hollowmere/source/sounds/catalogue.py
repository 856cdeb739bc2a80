"""Every sound, with the level it is saved at. Each is seeded by its name."""

import zlib
from typing import Callable, NamedTuple

import numpy as np

from sounds import ambience, belongings, combat, creatures, mechanisms, menus, music, steps
from sounds.synth import RATE, Rng, Signal, band

HIGHEST_PEAK = 0.85  # leaves room for Vorbis to overshoot


class Recipe(NamedTuple):
    make: Callable[[Rng], Signal]
    decibels: float  # of its loudest tenth of a second, below full scale
    loops: bool = False
    quality: int = 4  # Vorbis's, from 0 to 10


CALL_DECIBELS = {
    "idle": -21, "alert": -14, "attack": -14, "hurt": -14, "die": -13, "roar": -12, "spit": -14,
    "grab": -14,
}

RECIPES = {
    "wind": Recipe(ambience.wind, -18, loops=True),
    "river": Recipe(ambience.river, -16, loops=True),
    "fire": Recipe(ambience.fire, -19, loops=True),
    "drips": Recipe(ambience.drips, -21, loops=True),
    "cart": Recipe(mechanisms.cart, -15, loops=True),
    "lift": Recipe(mechanisms.lift, -17, loops=True),
    "push": Recipe(mechanisms.push, -16, loops=True, quality=1),
    "title": Recipe(music.title, -13, loops=True),
    "door": Recipe(mechanisms.door, -16),
    "gate": Recipe(mechanisms.gate, -13),
    "stone_slide": Recipe(mechanisms.stone_slide, -12),
    "locked": Recipe(mechanisms.locked, -17),
    "lever": Recipe(mechanisms.lever, -15),
    "bell": Recipe(mechanisms.bell, -11),
    "cart_bump": Recipe(mechanisms.cart_bump, -13),
    "menu_move": Recipe(menus.menu_move, -24),
    "menu_accept": Recipe(menus.menu_accept, -18),
    "menu_back": Recipe(menus.menu_back, -21),
    "text_tick": Recipe(menus.text_tick, -34),
    "water_rush": Recipe(ambience.water_rush, -14, loops=True, quality=1),
    "manor_air": Recipe(ambience.manor_air, -23, loops=True),
    "fog": Recipe(ambience.fog, -19, loops=True, quality=1),
    "swing_creak": Recipe(ambience.swing_creak, -17, loops=True, quality=1),
    "mourners": Recipe(creatures.mourners, -10, quality=1),
    "fuse": Recipe(creatures.fuse, -17, quality=1),
    "blast": Recipe(creatures.blast, -10, quality=1),
    "clock": Recipe(mechanisms.clock, -23, loops=True),
    "chapel": Recipe(music.chapel, -15, loops=True, quality=1),
    "boss": Recipe(music.boss, -12, loops=True, quality=3),
    "ending": Recipe(music.ending, -13, loops=True, quality=1),
    "village_tune": Recipe(music.village, -20, loops=True, quality=1),
    "mine_tune": Recipe(music.mine, -21, loops=True, quality=1),
    "manor_tune": Recipe(music.manor, -23, loops=True, quality=1),
    "flood": Recipe(ambience.flood, -12),
    "fall": Recipe(combat.hard_landing, -13),
    **{
        make.__name__: Recipe(make, decibels)
        for decibels, makers in {
            -12: [combat.hit, combat.hurt, combat.death, combat.impact, combat.glass],
            -14: [combat.shoot, combat.cast, combat.hit_wall, belongings.level_up],
            -15: [combat.heartbeat, belongings.door_transition, belongings.chest],
            -17: [combat.swing, combat.poison, belongings.save, belongings.quest],
            -18: [combat.reload, belongings.unlock, belongings.combine, belongings.use_item],
            -19: [belongings.pick_up, belongings.equip, belongings.refuse, belongings.coins],
            -23: [combat.empty, belongings.page, belongings.dial],
        }.items()
        for make in makers
    },
    **{
        f"{creature}_{call}": Recipe(make, CALL_DECIBELS[call] + 2 * (creature == "drinker"))
        for creature, calls in creatures.CREATURES.items()
        for call, make in calls.items()
    },
    **{
        f"step_{surface}_{take}": Recipe(make, -24)
        for surface, make in steps.SURFACES.items()
        for take in (1, 2, 3)
    },
}


def render(name: str, recipe: Recipe) -> Signal:
    """A row for each frame and a column for each channel."""
    signal = recipe.make(np.random.default_rng(zlib.crc32(name.encode())))
    signal = signal.reshape(len(signal), -1)
    if not recipe.loops:
        signal = np.pad(signal, ((RATE // 200, 0), (0, 0)))  # the filter rings before an attack
    # Small speakers cannot play the deep bass, so it should not set the level.
    signal = np.stack([band(channel, 75, RATE, 1) for channel in signal.T], axis=1)
    if not recipe.loops:
        signal *= np.minimum(1, np.arange(len(signal))[::-1] / (0.01 * RATE))[:, None]
    window = RATE // 10
    energy = np.cumsum(np.pad(np.mean(signal**2, axis=1), (window, 0)))
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    gain = min(10 ** (recipe.decibels / 20) / loudest, HIGHEST_PEAK / np.abs(signal).max())
    return signal * float(gain)
