"""What lies in wait and what can be found, in the order that the player meets them."""

import math

from kit import lamps
from kit.palette import FLAME_LIGHT

from . import fittings, looks
from .crypt import ANTECHAMBER, CRYPT
from .mine import FLOOR
from .site import EAST, LOWER, NORTH, SOUTH, WEST, Site

ROUND = ((27, 29.3), (35, 29.3), (35, 38.7), (27, 38.7))  # the hall's patrol


def _planted(site: Site, place: str, sword: str, x: float, y: float, grip: float) -> None:
    """A sword that stands on its point, with its flat towards the south."""
    site.pickup(place, sword, (x, y, grip), 80).rotation_euler.x = math.radians(170)


def _votive(site: Site, name: str, x: float, y: float) -> None:
    site.save_point(name, (x, y, 0))
    site.light((x, y, 1.7), 90, FLAME_LIGHT, flicker=0.2)


def _stope(site: Site) -> None:
    site.thing("dead_miner", "prop", (4.5, 28.9, FLOOR), 200, model="skeleton", script="corpse")
    lamps.lantern(site.solid, (5.4, 27.5, FLOOR + 0.67), 55)
    _planted(site, "stope", "sword", 6.1, 28, FLOOR + 0.72)
    site.pickup("stope", "miners_note", (5.5, 26.8, FLOOR), 30, flat=True)
    site.pickup("stope", "red_herb", (10.6, 25.4, FLOOR))
    warning = {"needs": "sword", "line": "Something scrapes, further in. The miner had a sword."}
    site.thing("unarmed", "trigger", (6, 31.4, FLOOR + 1), 0, script="reminder", **warning)
    site.remark("wall", (3.6, 30.9, FLOOR + 1.2), "Dressed stone, forty feet under the hill.", 2)
    site.enemy("first_skeleton", "skeleton", (16.6, 34, FLOOR), EAST, sight=9, leash=14)
    with site.at((6, 35.5, FLOOR)):
        site.remark("sentinel", (0, 0, 1.2), "She faces the way you came, and not the way on.")


def _hall(site: Site) -> None:
    names = [f"hall_round_{index + 1}" for index in range(len(ROUND))]
    for name, (x, y) in zip(names, ROUND):
        site.thing(name, "marker", (x, y, 0))
    site.enemy("hall_patrol", "warden", (33, 29.3, 0), WEST, patrol=",".join(names), sight=9)
    site.enemy("hall_sleeper", "crawler", (38, 38.7, 0), EAST, dormant=True)
    site.pickup("hall", "coins", (39.7, 39.3, 0), count=15)
    with site.at((39.7, 34, 0), EAST):
        words = "WE KEPT THE WATER. WE DID NOT ASK WHAT KEPT IT SWEET."
        site.remark("plinth", (0, 0, 0.8), words, 3)


def _guardroom(site: Site) -> None:
    site.pickup("guardroom", "shield", (29.1, 18.15, 0), SOUTH)
    site.pickup("guardroom", "pale_herb", (34.8, 23.7, 0))
    guards = {
        "guard_by_door": ("warden", (32.7, 23.3, 0)),
        "guard_by_rack": ("blaster", (33.3, 19.8, 0)),
    }
    for name, (actor, foot) in guards.items():
        site.enemy(name, actor, foot, EAST, dormant=True, wake_within=0)
    trap = {"script": "ambush", "wakes": ",".join(guards)}
    site.pickup("guardroom", "iron_key", (29, 21.8, 0.81), 40, flat=True, **trap)
    with site.at((35.2, 21.6, 0), EAST):
        site.remark("hearth", (0, 0, 0.9), "Someone has kept this fire in for three hundred years.")


def _chasm(site: Site) -> None:
    site.enemy("bridge_drowned", "drowned", (31, 56.6, 0), NORTH, sight=11, leash=13)
    _votive(site, "shrine_candle", 28.4, 63.4)
    site.pickup("shrine", "red_herb", (33.6, 67.4, 0))
    site.remark("basin", (31, 63.05, 0.9), "There is a tide-mark in her bowl, and dust.", 1.4)
    site.enemy("chasm_leech", "leech", (32.5, 51, LOWER - 0.3), WEST, leash=9)
    site.pickup("chasm", "moon_water", (41, 49.3, LOWER - 0.15))


def _ossuary(site: Site) -> None:
    site.enemy("ossuary_sleeper", "crawler", (48.3, 45.2, 0), 160, dormant=True, wake_within=3.5)
    site.put(fittings.heap, (55, 49, 0), radius=0.6, height=0.3, material=looks.COINS)
    with site.at((55, 49, 0), EAST):
        _planted(site, "hoard", "fine_sword", 0, 0, 0.95)
    site.pickup("hoard", "coins", (54.5, 47.9, 0), count=60)


def _gaol(site: Site) -> None:
    with site.at((44, 36, 0), WEST):
        site.remark("tomb", (0, 0, 1), "The first warden. The lid is scratched, from beneath.", 2)
    site.enemy("cell_skeleton", "skeleton", (50.3, 23.2, 0), EAST)
    site.pickup("cell", "antidote", (44, 19.1, 0))
    site.enemy("gaoler", "drowned", (47, 8.8, 0), NORTH)
    site.pickup("gaol", "draught", (51.3, 10.1, 0.81))


def _crypt(site: Site) -> None:
    """The origin is on the drowned floor."""
    site.enemy("crypt_leech_1", "leech", (-4, 3.6, 0), NORTH, sight=7)
    site.enemy("crypt_leech_2", "leech", (0, -4.2, 0), EAST, sight=6)
    site.enemy("crypt_leech_3", "leech", (8, 3.8, 0), NORTH, sight=6)
    site.enemy("crypt_drowned", "drowned", (6, -0.2, 0), EAST, dormant=True, wake_within=0)
    site.put(fittings.altar, (0, 0, 0), EAST, width=1.3, height=1.2)
    site.put(fittings.candles, (0.15, -0.45, 1.2), EAST, watts=40)
    site.light((-1.2, 0, 1.9), 70, FLAME_LIGHT)
    site.pickup("crypt", "ember_tome", (0, 0, 1.2), EAST, script="ambush", wakes="crypt_drowned")
    site.pickup("crypt", "monks_note", (-0.05, 0.45, 1.2), -70, flat=True)


def _antechamber(site: Site) -> None:
    """It runs along +Y to the seal."""
    site.put(fittings.altar, (0, 10.4, 0), width=0.7, height=0.7)
    site.put(fittings.carpet, (0, 10.1, 0.7), width=0.6, length=0.6)
    site.pickup("seal", "gate_key", (0, 10.4, 0.73), 50, flat=True)
    site.light((0, 9.2, 2), 60, FLAME_LIGHT)
    _votive(site, "seal_candle", 3.4, 8.2)
    site.pickup("seal", "pale_herb", (-4.6, 5.4, 0))
    site.thing("far_end", "trigger", (0, 10, 2), reach=(5.9, 2.6, 2), script="far_end")
    lock = {"key": "cistern_key", "refusal": "The keyhole is a sun and a moon, joined."}
    door = {"level": "cistern", "use": True, "sound": "stone_slide", **lock}
    site.thing("to_cistern", "exit", (0, 15.3, 2), 0, **door).scale = (2, 0.4, 1.2)
    site.thing("from_cistern", "spawn", (0, 13.8, 0.82), 180)


def build(site: Site) -> None:
    for part in (_stope, _hall, _guardroom, _chasm):
        part(site)
    site.put(_ossuary, (0, 0, LOWER))
    site.put(_gaol, (0, 0, LOWER))
    site.put(_crypt, CRYPT)
    site.put(_antechamber, ANTECHAMBER, EAST)
