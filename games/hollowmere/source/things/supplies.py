"""Herbs, potions and money, standing on the origin."""

from dungeon.pictures import GLOW
from kit.materials import Material
from kit.mesh import Mesh, circle

from . import pictures
from .looks import ASH, CORD, GOLD, HIDE, STEEL, THONG, UNLIT
from .shapes import Profile, cushion, fitted, turned, wrap

Whorl = tuple[int, float, float]  # a count of leaves, their lean in degrees, and their length

POT = Material("pot", pictures.pot)
RED_LEAF = Material("red_leaf", lambda: pictures.leaf(pictures.RUBY), two_sided=True)
PALE_LEAF = Material("pale_leaf", lambda: pictures.leaf(pictures.FROST), two_sided=True)
PETAL = Material("petal", lambda: pictures.metal(pictures.FROST, 0.92), two_sided=True)
RED_GLASS = Material("red_glass", lambda: pictures.bottle(pictures.RUBY, 11))
MOON_GLASS = Material("moon_glass", lambda: pictures.bottle(GLOW, 7), UNLIT)
GREEN_GLASS = Material("green_glass", lambda: pictures.bottle(pictures.VENOM, 9, label=True))
COIN_FACE = Material("coin_face", pictures.coin_face)
COIN_EDGES = Material("coin_edges", pictures.coin_edges, density=350)


def _leaf(mesh: Mesh, length: float, width: float, look: Material) -> None:
    """It rises along Z, folded at the rib, and curls over towards -Y."""
    rib = [(0, y * length, z * length) for y, z in ((0, 0), (0, 0.6), (-0.24, 1))]
    with fitted(mesh):
        for side in (-1, 1):
            low = (side * width * 0.8, 0.07 * length, 0.36 * length)
            high = (side * width, 0, 0.7 * length)
            for corners in ([rib[0], low, rib[1]], [low, high, rib[1]], [high, rib[2], rib[1]]):
                mesh.face(corners[::side], look, smooth=True)


def _potted(mesh: Mesh, whorls: list[Whorl], width: float, look: Material) -> None:
    pot = [(0, 0), (0.042, 0), (0.058, 0.062), (0.066, 0.064), (0.066, 0.085), (0, 0.075)]
    turned(mesh, pot, POT, 7)
    for count, lean, length in whorls:
        for index in range(count):
            with mesh.at((0, 0, 0.075), yaw=index * 360 / count + lean, pitch=lean):
                _leaf(mesh, length, width, look)


def red_herb(mesh: Mesh) -> None:
    _potted(mesh, [(6, 52, 0.14), (5, 26, 0.18), (3, 5, 0.21)], 0.03, RED_LEAF)


def pale_herb(mesh: Mesh) -> None:
    _potted(mesh, [(7, 42, 0.14)], 0.016, PALE_LEAF)
    for yaw, height in ((10, 0.3), (135, 0.25), (250, 0.22)):
        with mesh.at(yaw=yaw):
            stalk = [(0, 0, 0.07), (0.02, 0, height - 0.03), (0.055, 0, height)]
            mesh.tube(stalk, [0.006, 0.005, 0.004], PALE_LEAF, 3)
            with mesh.at(stalk[-1], roll=-28):
                bell = [(0.038, -0.058), (0.022, -0.042), (0.02, -0.012), (0, 0.004)]
                turned(mesh, bell, PETAL, 5)


def _cork(mesh: Mesh, radius: float, z: float) -> None:
    turned(mesh, [(radius * 0.8, z - 0.004), (radius, z + 0.024), (0, z + 0.026)], ASH, 6)


def draught(mesh: Mesh) -> None:
    flask = [(0, 0), (0.04, 0), (0.072, 0.036), (0.074, 0.078), (0.05, 0.115), (0.021, 0.135),
             (0.021, 0.172), (0.031, 0.184), (0, 0.186)]
    turned(mesh, flask, RED_GLASS)
    turned(mesh, [(0.027, 0.132), (0.025, 0.152)], CORD)
    _cork(mesh, 0.021, 0.186)


def moon_water(mesh: Mesh) -> None:
    turned(mesh, [(0.012, 0.02), (0.048, 0.12), (0.04, 0.15), (0.014, 0.18)], MOON_GLASS, 6, False)
    turned(mesh, [(0, 0), (0.04, 0), (0.012, 0.018), (0.022, 0.042)], STEEL, 6)
    turned(mesh, [(0.022, 0.172), (0.014, 0.2), (0, 0.208)], STEEL, 6)
    crescent = [(0, 0), (0.024, 0.01), (0.032, 0.034), (0.02, 0.058), (0.017, 0.032), (0, 0.02),
                (-0.017, 0.032), (-0.02, 0.058), (-0.032, 0.034), (-0.024, 0.01)]
    mesh.slab([(x, z + 0.2) for x, z in crescent], -0.005, 0.005, STEEL)


def antidote(mesh: Mesh) -> None:
    flask: Profile = [(0, 0), (0.9, 0), (1, 0.012), (1, 0.1), (0.42, 0.122), (0.42, 0.145)]
    plan = [(0.058, 0), (0.036, 0.034), (-0.036, 0.034)]
    plan += [(-x, -y) for x, y in plan]
    rings = [[(x * r, y * r, z) for x, y in plan] for r, z in flask]
    wrap(mesh, rings, GREEN_GLASS, smooth=False)
    turned(mesh, [(0.024, 0.132), (0.031, 0.142), (0.028, 0.165), (0, 0.17)], THONG, 6)


def coins(mesh: Mesh) -> None:
    with mesh.at((0, 0.035, 0)):
        purse = [(0, 0), (0.05, 0), (0.068, 0.04), (0.052, 0.085), (0.02, 0.112), (0.04, 0.145),
                 (0, 0.13)]
        turned(mesh, purse, HIDE, 7)
        turned(mesh, [(0.028, 0.104), (0.027, 0.12)], GOLD, 7)
    for x, y, height in ((-0.062, -0.022, 0.07), (0.066, -0.02, 0.044), (0.04, -0.07, 0.018)):
        mesh.lathe((x, y, 0), [(0.029, 0), (0.029, height)], COIN_EDGES, 7)
        with fitted(mesh, up=1):
            mesh.face([(x + u * 0.029, y + v * 0.029, height) for u, v in circle(7)], COIN_FACE)
    with mesh.at((-0.012, -0.062, 0), pitch=-20):
        cushion(mesh, [(x * 0.034, z * 0.034 + 0.032) for x, z in circle(8)], 0.008, COIN_FACE, 0.9)
