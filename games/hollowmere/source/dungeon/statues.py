"""The elves who built the waterworks, in stone: the village's elf, posed and drained of colour."""

from kit import palette
from kit.materials import Material
from kit.paint import Array, mix, noise, shade, speckle
from people import elf
from people.rig import Pose

from .looks import DRESSED, GOLD
from .site import Site


def _weathered() -> Array:
    lightness = elf.paint().mean(-1)
    tone = 0.56 + 0.46 * lightness + 0.07 * speckle(lightness.shape, 90)
    moss = noise(lightness.shape, 90, 5, 12) - 0.5
    return mix(shade(palette.STONE, tone), shade(palette.MOSS, tone), moss)


STATUE = Material("statue", _weathered, two_sided=True)


def _both_arms(upper: tuple[float, float, float], elbow: float, bowed: float) -> Pose:
    x, y, z = upper
    arms = {"arm.L": (x, y, z), "arm.R": (x, -y, -z)}
    return {**arms, "forearm.L": (-elbow, 0, 0), "forearm.R": (-elbow, 0, 0), "head": (bowed, 0, 0)}


def _figure(site: Site, pose: Pose, scale: float) -> None:
    for points, uvs in elf.figure(STATUE).posed(pose):
        site.trim.face([point * scale for point in points], STATUE, uvs, smooth=True)
    site.unseen.lathe((0, 0, 0), [(0.4 * scale, 0), (0.25 * scale, 1.8 * scale)], STATUE, 6)


def sentinel(site: Site, scale: float) -> None:
    """Her hands rest on a sword's hilt."""
    _figure(site, _both_arms((-22, 4, -42), 62, 8), scale)
    blade = [(0, 0), (0.04, 0.12), (0.045, 0.95), (-0.045, 0.95), (-0.04, 0.12)]
    guard = [(-0.17, 0.93), (0, 0.95), (0.17, 0.93), (0.17, 0.98), (0.02, 1), (0.025, 1.24)]
    guard += [(-0.025, 1.24), (-0.02, 1), (-0.17, 0.98)]
    for outline, material in ((blade, DRESSED), (guard, GOLD)):
        scaled = [(x * scale, z * scale) for x, z in outline]
        site.trim.slab(scaled, -0.33 * scale, -0.3 * scale, material)


def water_bearer(site: Site, scale: float) -> None:
    """She holds out a bowl."""
    _figure(site, _both_arms((-20, 4, -14), 68, 14), scale)
    bowl = [(0, 0), (0.12, 0.02), (0.2, 0.13), (0, 0.09)]
    profile = [(r * scale, z * scale) for r, z in bowl]
    site.trim.lathe((0, -0.42 * scale, 1.12 * scale), profile, GOLD)
