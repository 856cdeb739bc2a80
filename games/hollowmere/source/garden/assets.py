"""The garden level and the models that only it uses."""

from typing import Any

from kit.entities import entity, sun
from village.site import site

from . import grounds, plan, sights, statues


def _ways() -> None:
    door: dict[str, Any] = {"use": True, "transition": "door"}
    entity("start", "spawn", (0, 3.2, 0.1))
    village = {"level": "village", "spawn": "from_manor", **door}
    entity("to_village", "exit", (0, 0.1, 1.6), 0, (1.5, 0.3, 1.6), **village)
    x, floor = plan.MANOR.x, plan.MANOR.z
    entity("from_hall", "spawn", (x, plan.DOOR_Y - 4.6, 0.1), 180)
    hall = {"level": "hall", "spawn": "start", **door}
    entity("to_hall", "exit", (x, plan.DOOR_Y - 0.2, floor + 1.4), 0, (0.9, 0.3, 1.4), **hall)


def garden() -> None:
    with site("garden") as parts:
        grounds.build(parts)
        sights.build(parts)
    _ways()
    sun(140, 50, 0.9, (0.7, 0.82, 1.0))
    mist: dict[str, Any] = {"effect": "mist", "rate": 0.3, "size": 1.3}
    for index, (x, y) in enumerate(plan.PATH[5::10]):
        entity(f"mist_{index + 1}", "emitter", (x, y, 0.4), reach=(3.5, 6, 0.2), **mist)


ASSETS = {
    "levels/garden.glb": garden,
    "models/mourner.glb": statues.risen_model,
    "models/swing.glb": sights.swing_model,
}
