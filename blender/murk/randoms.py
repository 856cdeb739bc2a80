"""The random numbers, from 0 to 1, that Cycles gives to objects and to the islands of a mesh."""

from typing import Any

import numpy as np

Array = Any

WORD = 2**32


def _hashed(first: int, words: int) -> float:
    """Jenkins' lookup3 of a key of so many `words`, of which all but the `first` are 0."""
    start = 0xDEADBEEF + 4 * words + 13
    state = [start, (start + first) % WORD, start]
    for step, turn in enumerate((14, 11, 25, 16, 4, 14, 24)):
        other = state[(step + 2) % 3]
        turned = (other << turn | other >> (32 - turn)) % WORD
        state[step % 3] = ((state[step % 3] ^ other) - turned) % WORD
    return state[0] / WORD


def random_of_name(name: str) -> float:
    total = 0
    for byte in np.frombuffer(name.encode(), np.int8).tolist():
        total = (total * 37 + byte) % WORD
    return _hashed(total, 2)


def random_of_islands(edges: Array, count: int) -> Array:
    """For each of `count` vertices. It hashes the root that a union by rank gives each island."""
    parents, ranks = list(range(count)), [0] * count

    def root_of(vertex: int) -> int:
        while parents[vertex] != vertex:
            vertex = parents[vertex]
        return vertex

    for ends in edges.tolist():
        kept, joined = sorted(map(root_of, ends), key=ranks.__getitem__, reverse=True)
        if kept != joined:
            parents[joined] = kept
            ranks[kept] += ranks[kept] == ranks[joined]
    roots, islands = np.unique([*map(root_of, range(count))], return_inverse=True)
    return np.array([_hashed(root, 1) for root in roots.tolist()], np.float32)[islands]
