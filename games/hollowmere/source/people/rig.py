"""The skeleton, and poses on it. A character faces -Y, so its left is +X.

Every bone rests upright, so that its axes are the model's: a positive turn about X bows the spine
and swings a hanging arm backwards. `hand.R` and `hand.L` are the grips, where props are held.
"""

import math
from typing import Any, Callable, Mapping, NamedTuple, Optional, Sequence

from mathutils import Euler, Matrix, Vector

Triple = tuple[float, float, float]
# Degrees about X, Y and Z for each bone, and these further channels:
#   shift             the hips' offset in metres
#   step.L, step.R    an ankle's offset in metres; the leg bends to reach it
#   reach.L, reach.R  if present, the metres from shoulder to wrist; the arm bends to suit
#   plumb.BONE        if present, the bone's angles to the world, whatever its parent does
#   move.BONE         the bone's offset in metres, along its parent's axes
#   swell.BONE        the fraction by which the bone grows along each axis
Pose = Mapping[str, Any]

FRAMES_PER_SECOND = 20
SIDES = (("L", 1), ("R", -1))
ZERO = (0.0, 0.0, 0.0)


class Build(NamedTuple):
    """Where the joints rest; those of the limbs are the left ones."""

    hips: float
    chest: float
    neck: float
    shoulder: Triple
    elbow: Triple
    wrist: Triple
    hip: Triple
    knee: Triple
    ankle: Triple


class Clip(NamedTuple):
    seconds: float
    pose: Callable[[float], Pose]  # of the time in seconds
    loops: bool = False
    events: Mapping[str, Sequence[float]] = {}  # seconds


class Bone(NamedTuple):
    parent: Optional[str]
    rest: Any


class Limb(NamedTuple):
    """Bends as it does at rest, to put `end` where `channel` says."""

    channel: str
    upper: str
    lower: str
    end: str
    stands: bool  # a leg, whose `end` takes its angles to the world


class Rig(NamedTuple):
    bones: dict[str, Bone]  # parents before their children, from "hips"
    limbs: Sequence[Limb]


Joint = tuple[str, Optional[str], Triple]  # name, parent, where it rests


def make_rig(joints: Sequence[Joint], limbs: Sequence[Limb] = ()) -> Rig:
    """A name that ends in a dot is given for the left side, and made for both."""

    def sided(name: str, side: str) -> str:
        return name + side if name.endswith(".") else name

    bones = {
        sided(name, side): Bone(parent and sided(parent, side), Vector((x * sign, y, z)))
        for name, parent, (x, y, z) in joints
        for side, sign in (SIDES if name.endswith(".") else SIDES[:1])
    }
    pairs = [
        Limb(channel + side, upper + side, lower + side, end + side, stands)
        for channel, upper, lower, end, stands in limbs
        for side, _ in SIDES
    ]
    return Rig(bones, pairs)


LEG = Limb("step.", "thigh.", "shin.", "foot.", stands=True)
ARM = Limb("reach.", "arm.", "forearm.", "wrist.", stands=False)
FORELEG = Limb("paw.", "arm.", "forearm.", "wrist.", stands=True)


def skeleton(build: Build, extra: Sequence[Joint] = ()) -> Rig:
    joints: list[Joint] = [
        ("hips", None, (0, 0, build.hips)),
        ("chest", "hips", (0, 0, build.chest)),
        ("head", "chest", (0, 0, build.neck)),
        ("cloak", "chest", (0, 0.1, build.shoulder[2])),
        ("arm.", "chest", build.shoulder),
        ("forearm.", "arm.", build.elbow),
        ("wrist.", "forearm.", build.wrist),
        ("hand.", "wrist.", (build.wrist[0], build.wrist[1], build.wrist[2] - 0.09)),
        ("thigh.", "hips", build.hip),
        ("shin.", "thigh.", build.knee),
        ("foot.", "shin.", build.ankle),
    ]
    return make_rig([*joints, *extra], (LEG, ARM))


def turn(degrees: Any) -> Any:
    """A limb twists about Z first, then swings about X, then lifts sideways about Y."""
    return Euler([math.radians(angle) for angle in degrees], "ZXY").to_quaternion()


def _facing(along: Any, hinge: Any) -> Any:
    """The turn that takes X to `along`, and Y as near to `hinge` as it can."""
    x, z = along.normalized(), along.cross(hinge).normalized()
    return Matrix((x, z.cross(x), z)).transposed().to_quaternion()


def _bend(bones: dict[str, Bone], limb: Limb, reach: Any) -> tuple[Any, Any]:
    """The turns of a limb's two long bones that span `reach`, which is in its parent's axes."""
    top, middle, end = (bones[name].rest for name in (limb.upper, limb.lower, limb.end))
    upper, lower, across = middle - top, end - middle, Vector((1, 0, 0))
    rest_hinge = upper.cross(lower).normalized()
    hinge = _facing(reach, across) @ _facing(end - top, across).inverted() @ rest_hinge
    along = reach.normalized()
    shortest, longest = abs(upper.length - lower.length), upper.length + lower.length
    distance = min(max(reach.length, shortest + 1e-3), longest - 1e-4)
    down = (upper.length**2 - lower.length**2 + distance**2) / (2 * distance)
    to_middle = along * down + along.cross(hinge) * math.sqrt(max(upper.length**2 - down**2, 0))
    first = _facing(to_middle, hinge) @ _facing(upper, rest_hinge).inverted()
    second = _facing(along * distance - to_middle, hinge) @ _facing(lower, rest_hinge).inverted()
    return first, first.inverted() @ second


def solve(rig: Rig, pose: Pose) -> tuple[dict[str, Any], dict[str, Any]]:
    """Each bone's offset, turn and size from its parent, and the matrices of `deform`."""
    turns = {name: turn(pose.get(name, ZERO)) for name in rig.bones}
    plumbs = {name: pose.get(f"plumb.{name}") for name in rig.bones}
    plumbs.update({limb.end: pose.get(limb.end, ZERO) for limb in rig.limbs if limb.stands})
    limbs = {limb.upper: limb for limb in rig.limbs if limb.stands or limb.channel in pose}
    local: dict[str, Any] = {}
    moves: dict[str, Any] = {}
    for name, (parent, rest) in rig.bones.items():
        above = moves[parent] if parent else Matrix.Identity(4)
        to_parent = above.to_quaternion().inverted()
        if name in limbs:
            limb = limbs[name]
            reach = Vector(pose.get(limb.channel, ZERO))
            if limb.stands:
                reach += rig.bones[limb.end].rest - above @ rest
            turns[name], turns[limb.lower] = _bend(rig.bones, limb, to_parent @ reach)
        if plumbs[name] is not None:
            turns[name] = to_parent @ turn(plumbs[name])
        offset = Vector(pose.get(f"move.{name}" if parent else "shift", ZERO))
        size = Vector((1, 1, 1)) + Vector(pose.get(f"swell.{name}", ZERO))
        local[name] = offset, turns[name], size
        joint = Matrix.LocRotScale(rest + offset, turns[name], size)
        moves[name] = above @ joint @ Matrix.Translation(-rest)
    return local, moves


def deform(rig: Rig, pose: Pose) -> dict[str, Any]:
    """For each bone, the matrix that takes a resting point to where the pose puts it."""
    return solve(rig, pose)[1]
