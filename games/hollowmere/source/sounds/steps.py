"""Footsteps: a heel, then the sole a moment later."""

from sounds.synth import Rng, Signal, add, bubble, burst, creak, curve, fall, grit, layers, modes
from sounds.synth import noise, scattered, thud, wood


def sole_delay(rng: Rng) -> float:
    return rng.uniform(0.055, 0.09)


def on_stone(rng: Rng) -> Signal:
    sole = sole_delay(rng)
    heel = modes(rng, scattered(rng, rng.uniform(380, 480), 12, 0.6), 0.035, 0.4)
    sand = grit(rng, 1500 * fall(0.18, 0.25, 0.01), 2000, 7000) * fall(0.18, 0.4)
    return layers(0.3, (0, 0.7, thud(rng, rng.uniform(100, 125), 0.08)), (0, 0.8, heel),
                  (0, 0.5, burst(rng, 0.03, 900, 5000)),
                  (sole, 0.4, burst(rng, 0.07, 350, 2600, 0.003)), (sole, 0.16, sand))


def on_wood(rng: Rng) -> Signal:
    sole, plank = sole_delay(rng), rng.uniform(105, 135)
    give = creak(rng, curve(0.2, (0, rng.uniform(60, 110)), (0.2, 45)),
                 curve(0.2, (0, 0), (0.06, 1), (0.16, 0)), wood(rng, 420, 0.03))
    return layers(0.36, (0, 1, wood(rng, plank, 0.2)), (0, 0.4, thud(rng, 80, 0.12)),
                  (sole, 0.45, wood(rng, plank * 1.3, 0.13)), (sole + 0.03, 0.09, give))


def on_grass(rng: Rng) -> Signal:
    press = fall(0.36, 0.42, 0.03)
    return layers(0.38, (0, 0.55, thud(rng, rng.uniform(65, 80), 0.12)),
                  (0, 0.6, grit(rng, 3500 * press, 1500, 6000) * press**0.5),
                  (0, 0.3, burst(rng, 0.2, 700, 4000, 0.02)),
                  (sole_delay(rng), 0.3, burst(rng, 0.22, 1600, 5500, 0.03)))


def on_dirt(rng: Rng) -> Signal:
    crunch = [grit(rng, 2200 * fall(0.2, 0.2, 0.006), 500, 3800) * fall(0.2, 0.4) for _ in range(2)]
    return layers(0.32, (0, 0.85, thud(rng, rng.uniform(75, 95), 0.11)), (0, 0.8, crunch[0]),
                  (0, 0.4, burst(rng, 0.07, 180, 900, 0.003)), (sole_delay(rng), 0.55, crunch[1]))


def in_water(rng: Rng) -> Signal:
    slosh = noise(rng, 0.5, 300, 1500) * fall(0.5, 0.5, 0.06)
    track = layers(0.7, (0, 0.6, burst(rng, 0.16, 700, 6000, 0.006)), (0.03, 0.3, slosh),
                   (0.025, 0.6, bubble(rng.uniform(230, 320), 0.9)))
    for _ in range(70):
        at = min(0.02 + rng.exponential(0.13), rng.uniform(0.4, 0.52))
        drop = bubble(550 * 7 ** rng.random(), rng.uniform(0.2, 0.9))
        add(track, at, rng.uniform(0.04, 0.3) * (1 - 1.5 * at) * drop)
    return track


SURFACES = {
    "stone": on_stone, "wood": on_wood, "grass": on_grass, "dirt": on_dirt, "water": in_water,
}
