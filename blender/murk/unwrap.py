"""Lays triangles out on pages of texels, at an even density, for baking.

Each polygon is a chart of its own, so none can overlap. Charts need no margin, because the game
never reads outside a triangle's own UVs. Polygons in one plane share a grid, and so show no seam.
"""

import math
from typing import Any, Iterator, NamedTuple, Optional

import numpy as np

from .meshes import areas_of, unit

Array = Any

PAGE = 256  # texels along each side, at most
WIDEST_CHART = PAGE - 1  # moving a chart off the grid can add a texel
FIRST_SAMPLE = 0.25  # a texel is baked from four points, this far in from its corners
SNAP = 1e-3  # texels; a corner this near a line of the grid is on it


class Page(NamedTuple):
    size: tuple[int, int]
    triangles: Array  # the number of the given triangle that each of these is, or is cut from
    weights: Optional[Array]  # as in `Faces`
    texels: Array  # each corner's place on the page
    charts: Array  # a chart's number for each texel, or -1, bottom row first


def _totals(groups: Array, rows: Array) -> Array:
    return np.stack([np.bincount(groups, column) for column in rows.T], axis=1)


def _numbered(labels: Array) -> Array:
    return np.unique(labels, return_inverse=True)[1]


def _largest_in(charts: Array, sizes: Array) -> Array:
    """For each chart, its triangle with the largest size."""
    order = np.lexsort((sizes, charts))
    return order[np.cumsum(np.bincount(charts)) - 1]


def _bounds(charts: Array, flat: Array) -> tuple[Array, Array]:
    """Each chart's lowest texel, and its width and height."""
    order = np.argsort(charts, kind="stable")
    starts = np.searchsorted(charts[order], np.arange(charts.max() + 1))
    low = np.floor(np.minimum.reduceat(flat.min(axis=1)[order], starts) + SNAP)
    high = np.ceil(np.maximum.reduceat(flat.max(axis=1)[order], starts) - SNAP)
    return low, np.maximum(high - low, 1)


def _flattened(points: Array, polygons: Array) -> tuple[Array, Array]:
    """Each triangle's chart, and its corners in that chart's plane."""
    areas, charts = areas_of(points), _numbered(polygons)
    is_folded = (unit(areas) * unit(_totals(charts, areas))[charts]).sum(axis=1) < 0.7
    charts = _numbered(np.where(is_folded, -1 - np.arange(len(charts)), charts))
    normals = unit(_totals(charts, areas))

    def along(across: Array) -> Array:
        across = unit(across - normals * (across * normals).sum(axis=1, keepdims=True))
        return points @ np.stack([across, np.cross(normals, across)], axis=2)[charts]

    level = along(np.where(abs(normals[:, 2:]) > 0.999, (1, 0, 0), np.cross((0, 0, 1), normals)))
    edges = np.roll(points, 1, axis=1) - points
    lengths = np.linalg.norm(edges, axis=2)
    longest = edges[np.arange(len(edges)), lengths.argmax(axis=1)]
    lengthwise = along(longest[_largest_in(charts, lengths.max(axis=1))])
    # A thin, slanting polygon would waste most of its rectangle.
    is_slanting = _bounds(charts, lengthwise)[1].prod(1) * 3 < _bounds(charts, level)[1].prod(1)
    return charts, np.where(is_slanting[charts, None, None], lengthwise, level)


def _clipped(polygon: list[Array], axis: int, limit: float, side: int) -> list[Array]:
    kept = []
    for start, end in zip(polygon, polygon[1:] + polygon[:1]):
        here, there = (start[axis] - limit) * side, (end[axis] - limit) * side
        if here >= 0:
            kept.append(start)
        if here * there < 0:
            kept.append(start + (end - start) * (here / (here - there)))
    return kept


def _pieces(flat: Array, low: Array, step: Array) -> Iterator[tuple[tuple[int, int], Array]]:
    """A triangle's pieces in each cell of a grid, as rows of two coordinates and three weights."""
    first = np.floor((flat.min(axis=0) - low + SNAP) / step).astype(int)
    last = np.ceil((flat.max(axis=0) - low - SNAP) / step).astype(int)
    for x in range(first[0], max(last[0], first[0] + 1)):
        for y in range(first[1], max(last[1], first[1] + 1)):
            polygon = list(np.hstack([flat, np.identity(3)]))
            for axis, cell in enumerate((x, y)):
                if cell > first[axis]:
                    polygon = _clipped(polygon, axis, low[axis] + cell * step[axis], 1)
                if cell + 1 < last[axis]:
                    polygon = _clipped(polygon, axis, low[axis] + (cell + 1) * step[axis], -1)
            for second, third in zip(polygon[1:], polygon[2:]):
                yield (x, y), np.array([polygon[0], second, third])


def _cut(charts: Array, flat: Array) -> tuple[Array, Array, Array, Array]:
    """Cuts charts that are wider than a page. Gives triangles, weights, charts and corners."""
    low, size = _bounds(charts, flat)
    steps = np.ceil(size / np.ceil(size / WIDEST_CHART))
    is_wide = (size.max(axis=1) > WIDEST_CHART)[charts]
    whole = np.flatnonzero(~is_wide)
    triangles, labels = whole.tolist(), charts[whole].tolist()
    rows = [np.concatenate([flat[whole], np.tile(np.identity(3), (len(whole), 1, 1))], axis=2)]
    cells: dict[Any, int] = {}
    for triangle in np.flatnonzero(is_wide):
        chart = charts[triangle]
        for cell, piece in _pieces(flat[triangle], low[chart], steps[chart]):
            triangles.append(triangle)
            labels.append(cells.setdefault((chart, cell), len(low) + len(cells)))
            rows.append(piece[None])
    corners = np.concatenate(rows)
    return np.array(triangles), corners[..., 2:], _numbered(labels), corners[..., :2]


def _on_samples(charts: Array, flat: Array) -> Array:
    """Moves each chart that is too thin to be sure of covering a sample of the bake."""
    areas = abs(areas_of(np.pad(flat, ((0, 0), (0, 0), (0, 1))))[:, 2])
    outlines = np.linalg.norm(np.roll(flat, 1, axis=1) - flat, axis=2).sum(axis=1)
    radii = 2 * areas / np.maximum(outlines, 1e-9)  # of the circle inside each
    widest = _largest_in(charts, radii)
    moves = FIRST_SAMPLE - flat[widest].mean(axis=1) % 1
    return flat + np.where(radii[widest, None] < 0.4, moves, 0)[charts, None]


def _packed(sizes: Array) -> Array:
    """Each chart's page and corner, in shelves from the tallest down."""
    width = min(PAGE, max(sizes[:, 0].max(), math.ceil(math.sqrt(sizes.prod(axis=1).sum() * 1.2))))
    places = np.zeros((len(sizes), 3), int)
    page = x = y = shelf = 0
    order = np.lexsort((-sizes[:, 0], -sizes[:, 1]))
    for chart, (across, up) in zip(order.tolist(), sizes[order].tolist()):
        if x + across > width:
            x, y, shelf = 0, y + shelf, 0
        if y + up > PAGE:
            page, x, y, shelf = page + 1, 0, 0, 0
        places[chart] = page, x, y
        x, shelf = x + across, max(shelf, up)
    return places


def unwrap(points: Array, polygons: Array, may_cut: bool) -> list[Page]:
    """`points` are the triangles' corners, measured in texels."""
    charts, flat = _flattened(np.nan_to_num(points.astype(np.float64)), polygons)
    triangles, weights = np.arange(len(points)), None
    widths = _bounds(charts, flat)[1].max(axis=1)
    if widths.max() > WIDEST_CHART and may_cut:
        triangles, weights, charts, flat = _cut(charts, flat)
    else:
        shrunk = np.where(widths > WIDEST_CHART, (WIDEST_CHART - 1) / widths, 1)
        flat = flat * shrunk[charts, None, None]
    flat = _on_samples(charts, flat)
    low, sizes = _bounds(charts, flat)
    sizes = sizes.astype(int)
    places = _packed(sizes)
    texels = (flat - low[charts, None]).clip(0, sizes[charts, None]) + places[charts, None, 1:]

    pages = []
    for page in range(places[:, 0].max() + 1):
        own = np.flatnonzero(places[:, 0] == page)
        width, height = (places[own, 1:] + sizes[own]).max(axis=0).tolist()
        labels = np.full((height, width), -1)
        for number, (x, y, across, up) in enumerate(np.hstack([places[own, 1:], sizes[own]])):
            labels[y : y + up, x : x + across] = number
        here = places[charts, 0] == page
        shares = None if weights is None else weights[here]
        pages.append(Page((width, height), triangles[here], shares, texels[here], labels))
    return pages
