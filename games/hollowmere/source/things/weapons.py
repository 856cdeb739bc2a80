"""Arms and armour. A weapon's origin is the middle of its grip, and its edge faces -Y."""

from typing import Sequence

from dungeon.pictures import INDIGO
from kit import palette
from kit.materials import Material
from kit.mesh import FIT, Mesh, circle

from . import pictures
from .looks import ASH, CORD, GEM, GOLD, HIDE, IRON, STEEL, THONG, WOOD
from .shapes import cushion, fitted, limb, mirrored, turned, wrap

OLD_BLADE = Material("old_blade", pictures.old_blade)
ELVEN_BLADE = Material("elven_blade", pictures.elven_blade)
KNIFE_BLADE = Material("knife_blade", pictures.knife_blade)
BLUE_THONG = Material("blue_thong", lambda: pictures.binding(INDIGO))
ANTLER = Material("antler", lambda: pictures.grain(palette.BONE, 0.65))
FEATHER = Material("feather", lambda: pictures.leaf(pictures.RUBY), two_sided=True)
GUARD = Material("guard", lambda: pictures.chased((16, 48)))
POMMEL = Material("pommel", lambda: pictures.chased((12, 12)))
STOCK = Material("stock", pictures.stock)
MAIL = Material("mail", pictures.mail)
SHIELD = Material("shield", pictures.shield)


def _blade(mesh: Mesh, stations: Sequence[tuple[float, float, float]], look: Material) -> None:
    """From (height, front edge, back edge). It is thick, so that it shows from behind."""
    rings = []
    for z, front, back in stations:
        middle, ridge = (front + back) / 2, (back - front) * 0.17
        rings.append([(0, front, z), (ridge, middle, z), (0, back, z), (-ridge, middle, z)])
    with fitted(mesh, across=1):
        wrap(mesh, rings, look, smooth=False)


def _double_edged(mesh: Mesh, widths: Sequence[tuple[float, float]], look: Material) -> None:
    _blade(mesh, [(z, -half, half) for z, half in widths], look)


def _grip(mesh: Mesh, look: Material) -> None:
    turned(mesh, [(0.016, -0.08), (0.021, 0), (0.017, 0.075)], look, 6)


def sword(mesh: Mesh) -> None:
    _double_edged(mesh, [(0.09, 0.042), (0.4, 0.039), (0.7, 0.033), (0.81, 0)], OLD_BLADE)
    _grip(mesh, THONG)
    guard = [(0, 0.064), (0.04, 0.072), (0.125, 0.07), (0.135, 0.118), (0.045, 0.102), (0, 0.125)]
    with mesh.at(yaw=90):
        cushion(mesh, mirrored(guard), 0.042, GUARD, 0.72)
        cushion(mesh, [(x * 0.038, z * 0.036 - 0.105) for x, z in circle(6)], 0.036, POMMEL, 0.55)


def fine_sword(mesh: Mesh) -> None:
    widths = [(0.09, 0.044), (0.2, 0.031), (0.62, 0.048), (0.78, 0.034), (0.93, 0)]
    _double_edged(mesh, widths, ELVEN_BLADE)
    _grip(mesh, BLUE_THONG)
    for side in (-1, 1):
        sweep = ((0, 0.09), (0.07, 0.088), (0.115, 0.118), (0.135, 0.18))
        radii = [(0.024, 0.034), (0.016, 0.018), (0.013, 0.02), (0, 0)]
        limb(mesh, [(0, side * y, z) for y, z in sweep], radii, GOLD, 4, (1, 0, 0))
    with mesh.at((0, 0, 0.1), roll=90):
        turned(mesh, [(0, -0.034), (0.028, -0.016), (0.028, 0.016), (0, 0.034)], GEM, 6, False)
    turned(mesh, [(0.034, -0.105), (0.015, -0.072)], GOLD, 6)
    turned(mesh, [(0, -0.155), (0.034, -0.105)], GEM, 6, False)


def knife(mesh: Mesh) -> None:
    edge = [(0.07, -0.026, 0.02), (0.2, -0.034, 0.02), (0.27, -0.018, 0.014), (0.325, 0.022, 0.022)]
    _blade(mesh, edge, KNIFE_BLADE)
    turned(mesh, [(0.02, -0.062), (0.017, -0.035), (0.021, 0.01), (0.017, 0.064)], ANTLER, 6)
    turned(mesh, [(0, -0.088), (0.026, -0.076), (0.02, -0.06)], GOLD, 6)
    with mesh.at(yaw=90):
        guard = [(-0.058, 0.05), (0, 0.06), (0.04, 0.06), (0.05, 0.09), (0, 0.08), (-0.05, 0.075)]
        cushion(mesh, guard, 0.036, GOLD, 0.7)


def crossbow(mesh: Mesh) -> None:
    stock = [(-0.46, 0.078), (-0.12, 0.062), (0.04, 0.058), (0.12, 0.05), (0.13, 0.095),
             (0.02, 0.118), (-0.46, 0.118)]
    with mesh.at(yaw=90), fitted(mesh):
        mesh.slab(stock, -0.022, 0.022, STOCK)
    _grip(mesh, THONG)
    turned(mesh, [(0, -0.1), (0.028, -0.088), (0.016, -0.07)], GOLD, 6)
    mesh.box((0, -0.25, 0.118), (0.014, 0.4, 0.003), STEEL)
    mesh.box((0, -0.03, 0.066), (0.05, 0.075, 0.056), GOLD)
    mesh.box((0, -0.04, 0.12), (0.022, 0.03, 0.02), STEEL, taper=0.6)
    mesh.box((0, -0.41, 0.07), (0.054, 0.06, 0.054), CORD, base=True)
    mesh.tube([(0, -0.06, 0.07), (0, -0.07, 0.035), (0, -0.058, 0.012)], [0.008] * 3, IRON, 3)
    for side in (-1, 1):
        bend = ((0, -0.42), (0.13, -0.4), (0.25, -0.33), (0.3, -0.3))
        bow = [(side * x, y, 0.108) for x, y in bend]
        radii = [(0.03, 0.016), (0.026, 0.014), (0.017, 0.012), (0, 0)]
        limb(mesh, bow, radii, STEEL, 4)
        mesh.tube([(side * 0.26, -0.322, 0.112), (0, -0.04, 0.127)], [0.005] * 2, CORD, 3)
    stirrup = [(-0.02, -0.45), (-0.055, -0.53), (0.055, -0.53), (0.02, -0.45)]
    mesh.tube([(x, y, 0.095) for x, y in stirrup], [0.01] * 4, IRON, 3)


def _upright_bolt(mesh: Mesh, sides: int) -> None:
    turned(mesh, [(0, 0), (0.009, 0.004), (0.009, 0.3)], ASH, sides)
    turned(mesh, [(0, 0.28), (0.022, 0.305), (0, 0.38)], STEEL, sides)
    for x, y in circle(3):
        vane = ((0, 0.02), (0.034, 0), (0.03, 0.06), (0, 0.11))
        mesh.face([(x * r, y * r, z) for r, z in vane], FEATHER, FIT)


def bolt(mesh: Mesh) -> None:
    with mesh.at((0, 0.19, 0), pitch=90):
        _upright_bolt(mesh, 4)


def nocked_bolt(mesh: Mesh) -> None:
    """It lies in the crossbow's groove, against the string."""
    with mesh.at((0, -0.08, 0.135), pitch=90):
        _upright_bolt(mesh, 4)


def bolts(mesh: Mesh) -> None:
    for index in range(5):
        with mesh.at((0, 0, 0.17), yaw=index * 72), mesh.at((0.017, 0, 0), pitch=13):
            with mesh.at((0, 0, -0.165)):
                _upright_bolt(mesh, 3)
    turned(mesh, [(0, 0.145), (0.032, 0.148), (0.032, 0.195), (0, 0.198)], THONG, 6)


def mail(mesh: Mesh) -> None:
    """A shirt, folded under at the belt."""
    half = [(0.16, 0), (0.15, 0.22), (0.22, 0.17), (0.26, 0.27), (0.19, 0.42), (0.08, 0.46)]
    cushion(mesh, mirrored(half + [(0, 0.43)]), 0.11, MAIL, 0.74)


def shield(mesh: Mesh) -> None:
    outline = mirrored([(0, 0), (0.16, 0.13), (0.25, 0.36), (0.26, 0.64), (0, 0.68)])
    rim = [(x, -0.05 + abs(x) * 0.22, z) for x, z in outline]
    with fitted(mesh):
        for i, point in enumerate(rim):
            mesh.face([rim[i - 1], point, (0, -0.07, 0.38)], SHIELD, smooth=True)
    for i, point in enumerate(rim):
        mesh.face([point, rim[i - 1], (0, -0.04, 0.38)], WOOD)
    limb(mesh, rim[4:] + rim[:5], [(0.022, 0.024)] * 9, STEEL, 4, (0, 1, 0))
    for x in (-0.09, 0.09):
        strap = [(x, y, z) for y, z in ((-0.03, 0.26), (0.03, 0.33), (0.03, 0.45), (-0.03, 0.52))]
        limb(mesh, strap, [(0.028, 0.008)] * 4, HIDE, 4, (1, 0, 0))
