"""Builds a skinned body from rings, in the rest pose: upright, arms hanging, facing -Y."""

import math
from dataclasses import replace
from typing import Any, Iterator, Mapping, NamedTuple, Sequence

from mathutils import Vector, geometry, kdtree

from kit.materials import Material
from kit.mesh import Mesh, Point, Uv

from . import atlas
from .atlas import Region
from .rig import Bone, Build, Pose, Rig, deform, skeleton

# A name that ends in a dot means the bone on the vertex's own side, such as "arm." for "arm.L".
Weights = Mapping[str, float]

SLIT = 0.001  # metres

HEAD: Weights = {"head": 1}
CHEST: Weights = {"chest": 1}
HIPS: Weights = {"hips": 1}


class Vertex(NamedTuple):
    point: Point
    uv: Uv
    weights: Weights

    def bones(self) -> Iterator[tuple[str, float]]:
        """The weights by full bone name; a vertex in the middle is shared by both sides."""
        sides = "LR" if abs(self.point.x) < 1e-3 else "L" if self.point.x > 0 else "R"
        for name, weight in self.weights.items():
            names = [name + side for side in sides] if name.endswith(".") else [name]
            yield from ((bone, weight / len(names)) for bone in names)


class Ring(NamedTuple):
    """A level ellipse. `gap` is the degrees left open on each side of the front."""

    z: float
    half_width: float
    half_depth: float
    weights: Weights
    y: float = 0
    x: float = 0
    gap: float = 0

    def point(self, fraction: float) -> Point:
        """From the front (0) round by +X to the back (1), or by -X (-1)."""
        angle = math.radians(self.gap + abs(fraction) * (180 - self.gap))
        across = math.copysign(math.sin(angle), fraction) * self.half_width
        return Vector((self.x + across, self.y - math.cos(angle) * self.half_depth, self.z))


def between(first: str, second: str, share: float = 0.5) -> Weights:
    return {first: 1 - share, second: share}


def _face_uv(across: float, down: float) -> Uv:
    return atlas.FACE.uv(0.5 + across / (atlas.FACE.width - 1), down / (atlas.FACE.height - 1))


class Figure:
    """Polygons whose corners follow the bones of a rig."""

    def __init__(self, name: str, material: Material, rig: Rig) -> None:
        self.mesh, self.material, self.rig = Mesh(name), material, rig
        self.vertices: list[Vertex] = []

    def polygon(self, corners: Sequence[Vertex], mirror: bool = True) -> None:
        kept = [v for i, v in enumerate(corners) if (v.point - corners[i - 1].point).length > 1e-5]
        if len(kept) < 3:
            return
        twin = [v._replace(point=v.point * Vector((-1, 1, 1))) for v in kept[::-1]]
        for face in (kept, twin[-1:] + twin[:-1])[: 1 + mirror]:
            self.mesh.face([v.point for v in face], self.material, [v.uv for v in face], True)
            self.vertices += face

    def posed(self, pose: Pose) -> Iterator[tuple[list[Point], Sequence[Uv]]]:
        """Each face's points and UVs, frozen in a pose."""
        moves = deform(self.rig, pose)
        points = (
            sum((moves[bone] @ vertex.point * weight for bone, weight in vertex.bones()), Vector())
            for vertex in self.vertices
        )
        for face in self.mesh.faces:
            yield [next(points) for _ in face.points], face.uvs

    def finish(self) -> Any:
        """The mesh object, with a vertex group for each bone."""
        skin = self.mesh.finish()
        tree = kdtree.KDTree(len(self.vertices))
        for index, vertex in enumerate(self.vertices):
            tree.insert(vertex.point, index)
        tree.balance()
        for made in skin.data.vertices:
            for bone, weight in self.vertices[tree.find(made.co)[1]].bones():
                group = skin.vertex_groups.get(bone) or skin.vertex_groups.new(name=bone)
                group.add([made.index], weight, "ADD")
        return skin


class Body(Figure):
    """A person. Each part is given for the left side and mirrored to the right."""

    def __init__(self, name: str, material: Material, build: Build) -> None:
        super().__init__(name, material, skeleton(build))
        self.build = build
        self.fabric = replace(material, name=f"{material.name}_cloth", two_sided=True)

    def _sheet(self, rows: Sequence[Sequence[Vertex]]) -> None:
        for low, high in zip(rows, rows[1:]):
            for i in range(len(low) - 1):
                self.polygon([low[i], low[i + 1], high[i + 1], high[i]])

    def shell(self, rings: Sequence[Ring], region: Region, columns: int, sign: int = 1) -> None:
        """Half of a trunk, skirt or hood, from rings listed upwards."""
        top, foot = max(ring.z for ring in rings), min(ring.z for ring in rings)
        fractions = [i / columns for i in range(columns + 1)][::sign]

        def vertex(ring: Ring, fraction: float) -> Vertex:
            uv = region.uv(fraction, (top - ring.z) / (top - foot))
            return Vertex(ring.point(fraction * sign), uv, ring.weights)

        self._sheet([[vertex(ring, fraction) for fraction in fractions] for ring in rings])

    def cloth(self, rings: Sequence[Ring], region: Region, columns: int) -> None:
        """A shell whose inside can be seen. It costs twice as much to draw as a closed one."""
        plain, self.material = self.material, self.fabric
        self.shell(rings, region, columns)
        self.material = plain

    def limb(self, rings: Sequence[Ring], region: Region, columns: int = 3) -> None:
        """A whole tube, clear of the middle."""
        for sign in (1, -1):
            self.shell(rings, region, columns, sign)

    def spike(self, base: Sequence[Point], tip: Point, region: Region, weights: Weights) -> None:
        """An ear, thumb or lock of hair. The base runs anticlockwise as seen from the tip."""
        for i in range(len(base)):
            corners = ((base[i - 1], (0, 0)), (base[i], (0, 1)), (tip, (1, 0.5)))
            self.polygon([Vertex(Vector(p), region.uv(*at), weights) for p, at in corners])

    def head(self, rings: Sequence[Ring], nose: Sequence[Point]) -> None:
        """The face is projected from the front. `nose` is its bridge, tip, wing and root."""
        half_width = max(ring.half_width for ring in rings)
        top, foot = rings[-1].z, rings[0].z

        def vertex(point: Point) -> Vertex:
            x, _, z = point
            uv = atlas.FACE.uv(0.5 + x / half_width / 2, (top - z) / (top - foot))
            return Vertex(Vector(point), uv, HEAD)

        self._sheet([[vertex(ring.point(f)) for f in (0, 0.17, 0.34, 0.58)] for ring in rings])
        bridge, tip, wing, root = (vertex(point) for point in nose)
        self.polygon([bridge, tip, wing])
        self.polygon([tip, root, wing])

    def _on_face(self, across: float, down: float) -> Point:
        """The point that shows a texel of the face, lifted clear of the skin."""
        uv = Vector((*_face_uv(across, down), 0))
        for face in self.mesh.faces:
            for i in range(1, len(face.points) - 1):
                flat = [Vector((*face.uvs[k], 0)) for k in (0, i, i + 1)]
                solid = [face.points[k] for k in (0, i, i + 1)]
                if solid[0].x >= 0 and geometry.intersect_point_tri_2d(uv, *flat):
                    point = geometry.barycentric_transform(uv, *flat, *solid)
                    return Vector((abs(point.x), point.y - 0.005, point.z))
        raise ValueError(f"texel {across}, {down} is not on the face")

    def shutter(self, bone: str, columns: Sequence[float], row: float, ink: Uv) -> None:
        """An eyelid or a mouth: a slit on the face, which opens downwards as `bone` swells.

        Columns count texels from the nose. It takes the colour of the face's texel `ink`.
        """
        top = [self._on_face(column, row) for column in columns]
        self.rig.bones[bone] = Bone("head", top[0].copy())
        edges = [[point - Vector((0, 0, drop)) for point in top] for drop in (SLIT, 0)]
        self._sheet([[Vertex(p, _face_uv(*ink), {bone: 1}) for p in edge] for edge in edges])

    def arms(self, shoulder: float, elbow: float, cuff: float) -> None:
        """Sleeves of the given radii, and hands with the palms inwards."""
        (sx, sy, sz), (ex, ey, ez), (x, y, z) = self.build[3:6]
        forearm, wrist = {"forearm.": 1}, {"wrist.": 1}
        sleeve = [
            Ring(z + 0.02, 0, 0, forearm, y, x),
            Ring(z, cuff, cuff, forearm, y, x),
            Ring(ez, elbow, elbow, between("arm.", "forearm."), ey, ex),
            Ring(sz - 0.03, shoulder, shoulder, {"arm.": 1}, sy, sx),
            Ring(sz + 0.04, 0, 0, between("arm.", "chest"), sy, sx - 0.03),
        ]
        self.limb(sleeve, atlas.SLEEVE)
        size = 0.6 + cuff * 10
        palm = [
            Ring(z - 0.16 * size, 0, 0.03 * size, wrist, y, x - 0.02),
            Ring(z - 0.08 * size, 0.022 * size, 0.048 * size, wrist, y, x + 0.004),
            Ring(z + 0.02, 0.02 * size, 0.026 * size, between("forearm.", "wrist."), y, x),
        ]
        self.limb(palm, atlas.HAND, 2)
        thumb = [(x + 0.012, y - 0.02, z - 0.07), (x, y - 0.025, z - 0.005)]
        thumb.append((x - 0.02, y - 0.02, z - 0.06))
        self.spike(thumb, (x - 0.02, y - 0.085 * size, z - 0.095 * size), atlas.EAR, wrist)

    def legs(self, thigh: float, calf: float) -> None:
        """Hose and boots of the given radii."""
        (hx, hy, hz), (kx, ky, kz), (x, y, z) = self.build[6:9]
        foot, ankle = {"foot.": 1}, calf * 0.68
        leg = [
            Ring(z, ankle, ankle * 1.15, between("shin.", "foot.", 0.7), y, x),
            Ring(kz - 0.1, calf, calf * 1.1, {"shin.": 1}, ky + 0.015, kx),
            Ring(kz, calf * 0.9, calf, between("thigh.", "shin."), ky, kx),
            Ring(hz - 0.14, thigh, thigh, {"thigh.": 1}, hy, hx),
        ]
        self.limb(leg, atlas.LEG)
        boot = [
            Ring(0, 0, 0, foot, y - 0.04, x),
            Ring(0, calf, 0.135, foot, y - 0.055, x),
            Ring(0.045, calf * 0.95, 0.125, foot, y - 0.05, x),
            leg[0],
        ]
        self.limb(boot, atlas.BOOT)
