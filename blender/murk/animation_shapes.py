"""Finds the morph targets that make up what bones and nodes alone cannot show.

Shape keys, lattices, hooks, modifiers after the armature and shear all come to the same thing: a
vertex is not where its skin puts it. Those differences are mixes of a few shapes.
"""

from typing import NamedTuple, Optional

import numpy as np

from .animation_rigs import Skin
from .meshes import Array, Mesh, areas_of, unit

# Of the mesh's size. The game pays for each target in every frame, so past a few it asks less.
CLOSE, CLOSE_ENOUGH = 1e-3, 4e-3
FEW_TARGETS, MOST_TARGETS = 8, 48  # besides one for each shape key


class Morphs(NamedTuple):
    targets: Array  # each has an offset for every vertex
    weights: Array  # a row for every frame
    error: float  # the largest that is left, as a fraction of the mesh's size


def size_of(mesh: Mesh) -> float:
    return max(float(np.linalg.norm(np.ptp(mesh.points, axis=0))), 1e-6)


def offsets_needed(mesh: Mesh, skin: Optional[Skin], joints: Array, wanted: Array) -> Array:
    """What to add to the mesh's points for `joints` to put them at `wanted`, in one frame.

    `joints` are matrices from the mesh at rest into the world. With no skin there is one.
    """
    if skin:
        mixed = np.einsum("vk,vkij->vij", skin.weights, joints[:, :3][skin.numbers])
    else:
        mixed = joints[:, :3]
    axes = mixed[..., :3]
    missed = wanted - (axes @ mesh.points[..., None])[..., 0] - mixed[..., 3]
    squares = (axes * axes).sum(axis=(1, 2)) / 3
    if ((missed * missed).sum(axis=1) <= squares * (CLOSE * size_of(mesh) / 4) ** 2).all():
        return np.zeros_like(mesh.points)
    # Bones that twist against each other flatten a vertex's space, so the answer is damped.
    damping = np.eye(3) * (1e-9 * squares + 1e-20)[:, None, None]
    across = axes.transpose(0, 2, 1)
    return np.linalg.solve(across @ axes + damping, across @ missed[..., None])[..., 0]


def fit_morphs(mesh: Mesh, offsets: Array, shape_keys: int) -> Morphs:
    """Takes the worst frame as a target, removes it from all, and so on. It uses `offsets` up."""
    left, size = offsets.reshape(len(offsets), -1), size_of(mesh)
    targets: list[Array] = []
    weights = []
    while True:
        errors = np.maximum(left.max(axis=1), -left.min(axis=1))
        extra = len(targets) - shape_keys
        allowed = CLOSE if extra < FEW_TARGETS else CLOSE_ENOUGH
        if errors.max() <= allowed * size or extra == MOST_TARGETS:
            break
        target = left[errors.argmax()].copy()
        shares = left @ target / (target @ target)
        for row, share in zip(left, shares):
            row -= share * target
        targets.append(target.reshape(-1, 3))
        weights.append(shares)
    return Morphs(np.array(targets), np.array(weights).T, float(errors.max()) / size)


def normal_changes(mesh: Mesh, targets: Array) -> list[Array]:
    """How each target turns the normal of every loop. Loops that were smooth stay so."""
    corners = np.column_stack([mesh.loop_vertices, mesh.normals.round(3) + 0])
    groups = np.unique(corners, axis=0, return_inverse=True)[1].ravel()

    def normals(points: Array) -> Array:
        sums = np.zeros((len(groups), 3))
        areas = areas_of(points[mesh.loop_vertices[mesh.triangles]])
        np.add.at(sums, groups[mesh.triangles], areas[:, None])
        return unit(sums)[groups]

    at_rest = normals(mesh.points)
    return [normals(mesh.points + target) - at_rest for target in targets]
