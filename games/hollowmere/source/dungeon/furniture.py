"""What the garrison, the gaoler and the dead left behind. Each faces -Y."""

from kit import props
from kit.materials import IRON, OLD_PLANKS, PLANKS, TIMBER
from kit.mesh import FIT, circle
from kit.palette import FLAME_LIGHT

from . import fittings, looks
from .looks import DRESSED
from .site import Site


def barrel(site: Site) -> None:
    props.barrel(site.solid)


def table(site: Site, length: float = 2.4) -> None:
    site.trim.box((0, 0, 0.72), (length, 1, 0.09), PLANKS, base=True)
    for x in (-length * 0.36, length * 0.36):
        for side in (-1, 1):
            site.trim.beam((x, side * 0.42, 0), (x, -side * 0.3, 0.72), 0.11, TIMBER, ends=False)
    site.unseen.box((0, 0, 0), (length, 1, 0.81), PLANKS)


def cot(site: Site) -> None:
    site.solid.box((0, 0, 0), (2.1, 0.95, 0.3), TIMBER)
    site.trim.box((0, 0, 0.3), (2, 0.88, 0.14), looks.STRAW, taper=0.9)
    for x, height in ((-1.03, 0.85), (1.03, 0.55)):
        site.trim.box((x, 0, 0), (0.08, 1, height), PLANKS)


def spear_rack(site: Site) -> None:
    for z in (0.4, 1.4):
        site.trim.beam((-0.9, -0.1, z), (0.9, -0.1, z), 0.12, TIMBER)
    for x in (-0.7, -0.35, 0.3, 0.65):
        top = (x + site.random.uniform(-0.1, 0.1), -0.12, 2.1)
        site.trim.beam((x, -0.35, 0), top, 0.04, OLD_PLANKS, ends=False)
        site.trim.lathe(top, [(0, -0.05), (0.07, 0.07), (0, 0.4)], looks.GOLD, 3)


def pillory(site: Site) -> None:
    for x in (-0.7, 0.7):
        site.solid.beam((x, 0, 0), (x, 0, 1.6), 0.16, TIMBER)
    for z in (0.95, 1.25):
        site.solid.box((0, 0, z), (1.4, 0.08, 0.24), OLD_PLANKS, base=True)
    site.put(fittings.bones, (0, 0.5, 0))


def chest(site: Site) -> None:
    outline = [(0.3, 0), (0.33, 0.45), (0.2, 0.66), (-0.2, 0.66), (-0.33, 0.45), (-0.3, 0)]
    with site.at(yaw=90):
        site.solid.slab(outline, -0.55, 0.55, PLANKS)
        for y in (-0.42, 0.32):
            site.trim.slab([(x * 1.06, z * 1.04) for x, z in outline], y, y + 0.1, looks.GOLD)
    site.trim.box((0, -0.33, 0.32), (0.14, 0.06, 0.18), looks.GOLD)


def tomb(site: Site, ajar: float = 0) -> None:
    """A sarcophagus that lies along X, its lid turned by `ajar` degrees."""
    corners = [(-1.05, -0.45), (1.05, -0.45), (1.05, 0.45), (-1.05, 0.45)]
    for i, (x, y) in enumerate(corners):
        u, v = corners[i - 1]
        uvs = FIT if i % 2 else [(across / 2, up) for across, up in FIT]
        site.solid.face([(u, v, 0), (x, y, 0), (x, y, 1.1), (u, v, 1.1)], looks.TOMB, uvs)
    site.solid.face([(x, y, 1.1) for x, y in corners], looks.SKULLS)
    with site.at((0, ajar / 90, 1.1), 90 + ajar):
        lid = [(-0.52, 0), (0.52, 0), (0.52, 0.12), (0, 0.32), (-0.52, 0.12)]
        site.trim.slab(lid, -1.12, 1.12, DRESSED)


def cage(site: Site, drop: float) -> None:
    """A gibbet that hangs by `drop` of chain from the origin."""
    fittings.chain(site, (0, 0, 0), (0, 0, -drop))
    with site.at((0, 0, -drop - 1.5)):
        for x, y in circle(5):
            bar = [(x * r, y * r, z) for r, z in ((0.42, 0), (0.46, 1.1), (0, 1.5))]
            site.trim.tube(bar, [0.028] * 3, IRON, 3)
        site.trim.lathe((0, 0, 0), [(0, -0.08), (0.45, -0.05), (0.45, 0.06)], IRON, 7)
        fittings.heap(site, 0.42, 0.45, looks.SKULLS)


def chandelier(site: Site, drop: float, watts: float) -> None:
    fittings.chain(site, (0, 0, 0), (0, 0, 0.9 - drop))
    with site.at((0, 0, -drop)):
        site.film.lathe((0, 0, 0), [(0.8, 0), (0.9, 0), (0.9, 0.14), (0.8, 0)], IRON, 8, False)
        for x, y in circle(3):
            fittings.chain(site, (0, 0, 0.9), (x * 0.85, y * 0.85, 0.1), 0.08)
        for x, y in circle(8):
            fittings.candle(site, (x * 0.88, y * 0.88, 0.1), 0.25, flame=0.28)
        site.light((0, 0, 0.3), watts, FLAME_LIGHT, flicker=0.15)


def wheel(site: Site, radius: float) -> None:
    """A toothed wheel on an axle along Y."""
    inner, depth = radius * 0.84, radius * 0.07
    with site.at(pitch=90):
        rim = [(inner, -depth), (radius, -depth), (radius, depth), (inner, depth), (inner, -depth)]
        site.trim.lathe((0, 0, 0), rim, PLANKS, 12, smooth=False)
        hub = [(radius * 0.16, -0.5), (radius * 0.16, depth * 2), (0, depth * 2.4)]
        site.trim.lathe((0, 0, 0), hub, IRON, 6)
        for index, (x, y) in enumerate(circle(12)):
            root = 0 if index % 2 else radius * 0.95
            tip = (x * radius * 1.13, y * radius * 1.13, 0)
            site.trim.beam((x * root, y * root, 0), tip, depth * 1.5, PLANKS)
