"""Keys, the crest, and things to read. Each stands upright on the origin and faces -Y."""

import math

from kit import palette
from kit.architecture import Outline
from kit.materials import Material
from kit.mesh import FIT, Mesh, circle

from . import pictures
from .looks import BRONZE, GEM, GOLD, HIDE, STEEL, THONG
from .shapes import cushion, fitted, hoop, turned

CREST = Material("crest", pictures.crest)
TOME = Material("tome", pictures.tome_cover)
DIARY = Material("diary", pictures.diary_cover)
PAPER = Material("paper", pictures.leaves_of_paper)
LETTER = Material("letter", pictures.letter, two_sided=True)
RED_SPINE = Material("red_spine", lambda: pictures.binding(palette.CRIMSON))
CREST_RADIUS = 0.075


def _shank(mesh: Mesh, length: float, radius: float, bit: Outline, look: Material) -> None:
    collar = [(1, -0.03), (1.8, -0.02), (1, -0.01), (1, 0.004)]
    profile = [(0, 0), (radius, 0.005), *((radius * r, length + z) for r, z in collar)]
    turned(mesh, profile, look, 5)
    mesh.slab(bit, -radius * 0.55, radius * 0.55, look)


def iron_key(mesh: Mesh) -> None:
    bit = [(0, 0.01), (0.045, 0.01), (0.045, 0.026), (0.026, 0.026), (0.026, 0.038), (0.045, 0.038),
           (0.045, 0.054), (0, 0.054)]
    _shank(mesh, 0.125, 0.009, bit, STEEL)
    with mesh.at((0, 0, 0.158)):
        hoop(mesh, 0.034, 0.01, STEEL)


def gate_key(mesh: Mesh) -> None:
    bit = [(0, 0.012), (0.03, 0.012), (0.03, 0.002), (0.05, 0.002), (0.05, 0.06), (0.03, 0.06),
           (0.03, 0.048), (0, 0.048)]
    _shank(mesh, 0.15, 0.009, bit, GOLD)
    for x, z in ((-0.027, 0.172), (0.027, 0.172), (0, 0.214)):
        with mesh.at((x, 0, z)):
            hoop(mesh, 0.023, 0.008, GOLD, 6)


def _half_crest(mesh: Mesh, side: int) -> None:
    """The left (-1) or right (1) half of a disc on the origin. Their broken edges interlock."""
    angles = [math.pi * i / 6 for i in range(7)]
    outline = [(side * math.sin(a), -math.cos(a)) for a in angles]
    outline = (outline + pictures.CREST_BREAK[-2:0:-1])[::side]
    uvs = [(0.5 + x * 0.49, 0.5 + z * 0.49) for x, z in outline]
    sized = [(x * CREST_RADIUS, z * CREST_RADIUS) for x, z in outline]
    back, front = ([(x, y, z) for x, z in sized] for y in (0.01, -0.01))
    mesh.face(front, CREST, uvs)
    mesh.face(back[::-1], CREST, uvs[::-1])
    mesh.loft([back, front], GOLD if side < 0 else STEEL)


def crest_sun(mesh: Mesh) -> None:
    with mesh.at((CREST_RADIUS / 2, 0, CREST_RADIUS)):
        _half_crest(mesh, -1)


def crest_moon(mesh: Mesh) -> None:
    with mesh.at((-CREST_RADIUS / 2, 0, CREST_RADIUS)):
        _half_crest(mesh, 1)


def cistern_key(mesh: Mesh) -> None:
    bit = [(0, 0.012), (0.05, 0.002), (0.034, 0.026), (0.056, 0.038), (0.034, 0.048), (0.05, 0.07),
           (0, 0.062)]
    _shank(mesh, 0.15, 0.013, bit, BRONZE)
    with mesh.at((0, 0, 0.145 + CREST_RADIUS)):
        for side in (-1, 1):
            _half_crest(mesh, side)
    with mesh.at((0, 0, 0.152)):
        cushion(mesh, [(x * 0.018, z * 0.018) for x, z in circle(5)], 0.04, GEM, 0.4)


def _book(mesh: Mesh, size: tuple[float, float, float], cover: Material, spine: Material) -> None:
    """Its spine is to the left."""
    width, depth, height = size
    for y in (-depth / 2, depth / 2):
        with fitted(mesh):
            mesh.box((0, y, 0), (width, 0.01, height), cover, base=True)
    edge = [(x * (width / 2 - 0.008), height / 2 + z * (height / 2 - 0.008))
            for x, z in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    for (x, z), (u, v) in zip(edge, edge[1:]):
        mesh.face([(x, -depth / 2, z), (x, depth / 2, z), (u, depth / 2, v), (u, -depth / 2, v)],
                  PAPER, FIT)
    with mesh.at((-width / 2, 0, 0)):
        bulge = [(x * depth * 0.3, y * (depth / 2 + 0.006)) for x, y in circle(6)]
        with fitted(mesh, across=1):
            mesh.loft([[(x, y, z) for x, y in bulge] for z in (0, height)], spine)
        mesh.face([(x, y, height) for x, y in bulge], spine)


def ember_tome(mesh: Mesh) -> None:
    _book(mesh, (0.23, 0.07, 0.3), TOME, RED_SPINE)
    for z in (0.07, 0.2):
        mesh.box((0.105, 0, z), (0.036, 0.088, 0.028), GOLD, base=True)


def diary(mesh: Mesh) -> None:
    _book(mesh, (0.15, 0.034, 0.2), DIARY, HIDE)
    mesh.box((0.055, 0, 0.06), (0.05, 0.05, 0.022), HIDE, base=True)
    mesh.box((0.02, 0, 0.19), (0.018, 0.004, 0.036), THONG)


def note(mesh: Mesh) -> None:
    """A sheet that was folded in three, and has curled."""
    folds = ((-0.022, 0), (0, 0.025), (0.012, 0.09), (-0.008, 0.17), (0.012, 0.24), (0, 0.262))
    rows = [[(x, y + 0.9 * x * x, z) for x in (-0.095, -0.05, 0, 0.05, 0.095)] for y, z in folds]
    with fitted(mesh):
        for low, high in zip(rows, rows[1:]):
            for i in range(4):
                mesh.face([low[i], low[i + 1], high[i + 1], high[i]], LETTER, smooth=True)
