"""The player's gloved right hand, closed round an upright grip at the origin."""

from kit.materials import Material
from kit.mesh import Mesh

from . import pictures
from .shapes import limb

GLOVE = Material("glove", pictures.glove)
FINGER = Material("finger", pictures.finger)
CUFF = Material("cuff", pictures.cuff)
SLEEVE = Material("sleeve", pictures.sleeve)

# A finger's joints, as (x, y), from the knuckle round the front of the grip to the tip.
CURL = ((-0.036, -0.004), (-0.024, -0.034), (0.016, -0.033), (0.031, 0.003), (0.024, 0.016))


def _along_arm(metres: float) -> tuple[float, float, float]:
    """A point this far from the wrist. The player faces -Y, so the elbow is out towards -X."""
    return -0.016 - 0.16 * metres, 0.078 + 0.88 * metres, -0.016 - 0.45 * metres


def fist(mesh: Mesh) -> None:
    palm = [_along_arm(0.01), (-0.018, 0.042, -0.004), (-0.031, 0, 0), (-0.034, -0.022, 0)]
    radii = [(0.033, 0.028), (0.05, 0.033), (0.054, 0.02), (0.044, 0.008)]
    limb(mesh, palm, radii, GLOVE, 8)
    for z, size in ((0.037, 1), (0.012, 1.05), (-0.013, 1), (-0.037, 0.88)):
        path = [(x * size, y * size, z - 0.05 * x) for x, y in CURL]
        girths = [(0.0145 * g * size, 0.014 * g * size) for g in (1, 1.08, 1, 0.9, 0)]
        limb(mesh, path, girths, FINGER, 5)
    thumb = [(-0.008, 0.06, 0), (0.008, 0.036, 0.034), (0.03, 0.008, 0.05), (0.036, -0.02, 0.042),
             (0.032, -0.031, 0.037)]
    limb(mesh, thumb, [(r, r) for r in (0.024, 0.022, 0.016, 0.0135, 0)], FINGER, 6)
    flare = ((0, 0.028), (0.004, 0.038), (0.05, 0.043), (0.125, 0.058), (0.126, 0.042))
    limb(mesh, [_along_arm(t) for t, _ in flare], [(r, r * 0.9) for _, r in flare], CUFF, 8)
    for stretch in (((0.12, 0.046), (0.3, 0.06)), ((0.3, 0.06), (0.52, 0.062), (0.53, 0))):
        limb(mesh, [_along_arm(t) for t, _ in stretch], [(r, r) for _, r in stretch], SLEEVE, 6)
