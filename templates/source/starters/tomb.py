"""The first-person level. It runs along +Y: a cave, a vaulted hall, a locked door and a shrine."""

from dungeon import fittings, furniture, looks, mechanisms, pictures, statues
from dungeon.site import EAST, NORTH, PALE, SOUTH, WEST, Site, Style, pointed
from dungeon.upper import ARCHWAY, HALL, PLAIN
from kit import lamps, palette
from kit.materials import DIRT, FLAGSTONES, Material
from kit.mesh import Mesh, circle

from .pieces import Pieces

LEVEL = "tomb.blend"
MODELS = "skeleton sword sword_held iron_key red_herb candle"
SOUNDS = """drips fire door locked unlock pick_up use_item save swing hit hit_wall hurt death
    skeleton_alert skeleton_attack skeleton_hurt skeleton_die step_stone_1 step_stone_2 step_dirt_1
    step_dirt_2 menu_move menu_accept"""

NAVE, TRANSEPT = pointed(7, 8, 4), pointed(3.6, 5.4)
FACADE, CROSSING, DOOR, SHRINE = -2.5, 7.5, 14.5, 19.5  # along Y
SUNLIGHT = Material("sunlight", lambda: pictures.plain(palette.FIRE, 0.9), {"unlit": True})


def _spaces(pieces: Pieces) -> None:
    site = pieces.site
    site.cavern((0, -6.5, 0), (5, 6), [(0.95, 0), (1.05, 2.2), (0.8, 4.8), (0.35, 6.6)], DIRT)
    site.masonry((0, FACADE + 1.4, -0.5), (12, 2.8, 9), looks.BLOCKS)
    site.dig((0, FACADE - 0.1, 0), (0, 1, 0), ARCHWAY, PLAIN)
    site.dig((0, 0.5, 0), (0, DOOR, 0), NAVE, HALL)
    site.dig((-7.5, CROSSING, 0), (7.5, CROSSING, 0), TRANSEPT, PLAIN)
    site.dig((0, DOOR - 1, 0), (0, SHRINE - 2, 0), mechanisms.DOORWAY, PLAIN)
    dome = [(3.4, 0), (3.4, 3.8), (2.3, 5.8), (0.9, 6.6)]
    site.dome((0, SHRINE, 0), dome, Style(FLAGSTONES, looks.BLUE_BRICK, looks.GREY_BRICK))

    shell = Mesh("shell", site.solid.tint)
    site.excavation.finish(shell, rough=[looks.CAVE])
    for name, near, far in (("Cave", -99, -2.4), ("Hall", -2.4, 16), ("Shrine", 16, 99)):
        with pieces.piece(name):
            site.solid.faces = [
                face
                for face in shell.faces
                if near <= sum(point.y for point in face.points) / len(face.points) < far
            ]

    pieces.put("Gateway", fittings.surround, (0, FACADE, 0), section=ARCHWAY)
    pieces.put("Gateway inside", fittings.surround, (0, 0.5, 0), SOUTH, section=ARCHWAY)
    pieces.put("Frieze", fittings.cornice, (0, FACADE, 4.6), length=8, depth=0.2)
    for y in (2.6, 5.3, 9.7, 12.4):
        pieces.put("Rib", fittings.rib, (0, y, 0), section=NAVE, band=0.35, depth=0.5)
    with pieces.piece("Doorway", (0, DOOR, 0)):
        mechanisms.door(site, "shrine_door", key="iron_key")


def _sun(site: Site) -> None:
    """It floats over the origin."""
    reaches = [0.17, 0.32, 0.17, 0.25] * 6
    rays = [(x * reach, 0.45 + z * reach) for (x, z), reach in zip(circle(24), reaches)]
    site.film.slab(rays, -0.02, 0.02, SUNLIGHT)
    lamps.halo(site.world((0, 0, 0.45)), 1.3)
    site.light((0, -0.2, 0.6), 110, palette.FLAME_LIGHT, flicker=0.1)


def _furnish(pieces: Pieces) -> None:
    pieces.collection = "Furniture"
    pieces.put("Daylight", fittings.daylight, (0.9, -6.2, 6.5), radius=0.6, drop=6.5)
    pieces.put("Roots", fittings.roots, (-1.2, -4.6, 6), size=2.4)
    for x, y, length in ((-2.4, -5.2, 2), (2.8, -4.4, 1.6), (-1.6, -8, 1.5)):
        pieces.put("Stalactite", fittings.dripstone, (x, y, 5.4), length=-length)
    pieces.put("Rubble", fittings.rubble, (2.4, -4, 0))
    pieces.put("Bones", fittings.bones, (1, -6.2, 0), 40)
    pieces.put("Carpet", fittings.carpet, (0, 1, 0), width=1.8, length=13)
    for side, wall in ((-1, WEST), (1, EAST)):
        pieces.put("Tomb", furniture.tomb, (side * 3.03, 3.95, 0), 90, ajar=7 + 7 * side)
        pieces.put("Banner", fittings.banner, (side * 2.1, DOOR, 5.2), length=2.8)
        pieces.put("Moss", fittings.slime, (side * 3.5, 11, 3), wall, size=2.4)
    pieces.put("Open tomb", furniture.tomb, (-7.03, CROSSING, 0), 90, ajar=-16)
    pieces.put("Key altar", fittings.altar, (7.12, CROSSING, 0), EAST, width=1.8, height=0.85)
    pieces.put("Banner", fittings.banner, (7.5, CROSSING, 4.2), EAST, length=2.4)
    with pieces.piece("Statue", (0, SHRINE + 2.6, 0)):
        pieces.site.solid.box((0, 0, 0), (2.8, 1.6, 0.7), looks.TOMB)
        pieces.site.put(statues.sentinel, (0, 0, 0.7), scale=2.1)
    pieces.put("Relic altar", fittings.altar, (0, SHRINE, 0), width=1.1, height=0.85)
    pieces.put("Sun", _sun, (0, SHRINE, 0.85))


def _light(pieces: Pieces) -> None:
    pieces.collection = "Lights"
    pieces.light("Daylight lamp", (0.9, -6.9, 2.6), 190, PALE)
    pieces.light("Hall glow", (0, CROSSING, 4.6), 260)
    pieces.light("Shrine glow", (0.6, SHRINE - 0.6, 4.2), 200, PALE)
    for side in (-1, 1):
        pieces.put("Torch", fittings.torch, (side * 2.1, FACADE, 2), NORTH, watts=110)
        pieces.put("Brazier", fittings.brazier, (side * 2, DOOR - 1.4, 0), watts=240)
        pieces.put("Candles", fittings.candles, (side * 1, SHRINE + 2, 0.7), watts=50)
    pieces.put("Torch", fittings.torch, (3.5, 3.9, 2.1), EAST, watts=130)
    pieces.put("Candles", fittings.candles, (7.2, CROSSING + 0.6, 0.85), EAST, watts=110)
    pieces.put("Crystals", fittings.crystals, (-6.4, CROSSING + 1.4, 0), watts=110)


def _populate(site: Site) -> None:
    site.thing("start", "spawn", (0, -10, 0))
    site.thing("sword", "pickup", (0.9, -6.2, 0.72), 80, item="sword").rotation_euler.x = 2.97
    site.thing("save", "save_point", (-2.2, -4.2, 0), model="candle", reach=(0.5, 0.5, 0.5))
    site.enemy("guard", "skeleton", (0, 10.5, 0))
    site.thing("key", "pickup", (7, CROSSING, 0.85), EAST, item="iron_key")
    site.thing("herb", "pickup", (-5.4, CROSSING + 0.9, 0), item="herb")
    site.thing("relic", "trigger", (0, SHRINE, 1.3), reach=(0.35, 0.35, 0.35), script="relic")


def build() -> None:
    site = Site()
    pieces = Pieces(site)
    for part in (_spaces, _furnish, _light):
        part(pieces)
    _populate(site)
    pieces.finish((0, 5, 0), 42)
