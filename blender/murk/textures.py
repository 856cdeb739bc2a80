"""Makes the pictures that materials need: an image as it is, or a bake, which is cached."""

import struct
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, Callable, NamedTuple, Optional

import bpy
import numpy as np

from .cycles_bake import Sheet, bake
from .expressions import ONE, ZERO, Computed, Constant, Input, Product, Source, Texture, Value
from .expressions import evaluate, is_arithmetic, walk
from .fingerprint import Fingerprints, digest, numbers
from .glb import Glb, read_glb
from .pictures import encode_png, to_srgb
from .report import send
from .sources import files_of

Array = Any

RECIPE = 1  # raise this when a change here should bake everything again
CLEAR, SOLID = 0.1, 0.9  # the baker makes alpha between these half-transparent
WIDEST_EDGE = 4  # texels, or a 32nd of a larger image
BATCH = 1 << 21  # samples baked at once
SIGNATURES = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg"}


class Channels(NamedTuple):
    colour: Value
    alpha: Value
    glow: Value


class Pictures(NamedTuple):
    """Image files, each empty if it would be all white."""

    colour: bytes = b""  # with the alpha
    glow: bytes = b""
    is_cut_out: bool = False


def media_type(data: bytes) -> str:
    return next((kind for start, kind in SIGNATURES.items() if data.startswith(start)), "")


def pixels_of(image: Any) -> Array:
    """RGBA from 0 to 1, as stored, with the bottom row first."""
    width, height = image.size
    if not width:
        return np.array([[(1, 0, 1, 1)]], np.float32)  # as Blender shows a damaged file
    pixels = np.empty((height, width, image.channels), np.float32)
    image.pixels.foreach_get(pixels.reshape(-1))
    return pixels if image.channels == 4 else np.dstack([pixels * np.ones(3), pixels[..., 0] ** 0])


def is_cut_out(alpha: Array) -> bool:
    """Whether it is half-transparent only along the edges of its holes, unlike glass or smoke."""
    outline = sum(np.count_nonzero(np.diff(alpha >= 0.5, axis=axis)) for axis in (0, 1))
    soft = np.count_nonzero((alpha > CLEAR) & (alpha < SOLID))
    is_thin = soft <= outline * max(WIDEST_EDGE, max(alpha.shape) / 32)
    return bool(alpha.min() <= CLEAR and is_thin)


def is_plain(image: Any) -> bool:
    """Whether its stored values are the colours that Blender shows."""
    is_srgb = image.colorspace_settings.name == "sRGB" and image.alpha_mode != "PREMUL"
    if not is_srgb or image.source not in ("FILE", "GENERATED"):
        return False
    return bool(media_type(_file_of(image)) or not image.is_float)


def _file_of(image: Any) -> bytes:
    if image.is_dirty or image.source != "FILE":
        return b""
    if image.packed_file:
        return bytes(image.packed_file.data)
    return b"".join(file.read_bytes() for file in files_of(image))


def _encoded(pixels: Array) -> bytes:
    whole = np.rint(pixels[::-1].clip(0, 1) * 255).astype(np.uint8)
    if (whole == whole[0, 0]).all():
        whole = whole[:1, :1]
    return encode_png(whole[..., :3] if (whole[..., 3:] == 255).all() else whole, 6)


def _enlarged(sheet: Sheet, factor: int) -> Sheet:
    width, height = sheet.size
    return sheet._replace(size=(width * factor, height * factor), texels=sheet.texels * factor)


def _shrunk(picture: Array, factor: int, blurs: bool) -> Array:
    """Each texel is the mean of its samples that a triangle covers, or else the first of them."""
    samples = np.array([picture[y::factor, x::factor] for y, x in np.ndindex(factor, factor)])
    counted = samples[..., 3:] > 0.5
    if not blurs:
        counted &= counted.cumsum(axis=0) == 1
    return (samples * counted).sum(axis=0) / np.maximum(counted.sum(axis=0), 1)


def _filled(picture: Array, charts: Optional[Array]) -> Array:
    """Texels that no triangle covers take a neighbour in their chart, or else its mean."""
    colours, known = picture[..., :3].copy(), picture[..., 3] > 0.5
    if charts is None:
        return colours
    ends, everything = (slice(1, None), slice(None, -1)), slice(None)
    steps = [((a, everything), (b, everything)) for a, b in (ends, ends[::-1])]
    steps += [(here[::-1], there[::-1]) for here, there in steps]
    for here, there in steps * 2:
        takes = ~known[here] & known[there] & (charts[here] == charts[there])
        colours[here][takes] = colours[there][takes]
        known[here] |= takes
    labels, count = charts + 1, charts.max() + 2
    totals = [np.bincount(labels[known], colours[known][:, part], count) for part in range(3)]
    means = np.array(totals).T / np.maximum(np.bincount(labels[known], None, count), 1)[:, None]
    means[0] = colours[known].mean(axis=0) if known.any() else 0
    colours[~known] = means[labels[~known]]
    return colours


def _read_cache(path: Path) -> dict[str, list[bytes]]:
    try:
        document, binary = read_glb(path)
        views = [(each["byteOffset"], each["byteLength"]) for each in document["bufferViews"]]
        return {
            key: [b"" if n is None else binary[views[n][0] : sum(views[n])] for n in stored]
            for key, stored in document["extras"]["bakes"].items()
        }
    except (OSError, ValueError, LookupError, TypeError, struct.error):
        return {}  # there is no earlier export, or it holds no bakes


class Textures:
    """A GLB lists its bakes by a hash of what went into each, so it is the next export's cache."""

    def __init__(self, glb: Glb, earlier: Path) -> None:
        self._glb, self._earlier = glb, earlier
        self._cache: Optional[dict[str, list[bytes]]] = None
        self._prints = Fingerprints()
        self._images: dict[Any, bytes] = {}
        self._averages: dict[Value, Array] = {}

    def image(self, image: Any, with_alpha: bool, is_opaque: bool) -> bytes:
        """A plain image's own file if the game can read that, and otherwise a PNG of it."""
        with_alpha = with_alpha and image.alpha_mode != "NONE"
        key = (image, with_alpha or is_opaque)
        if key not in self._images:
            data = _file_of(image)
            if not media_type(data) or not (key[1] or data.startswith(b"\xff")):
                data = _encoded(pixels_of(image)[..., : 4 if key[1] else 3])
            self._images[key] = data
        return self._images[key]

    def _hash(self, values: Any) -> str:
        """Unlike a value's key, this is the same when the file is next opened."""
        parts = list(walk(*values))
        places = {part: number for number, part in enumerate(parts)}
        described = [
            (self._prints.of(part.node), getattr(part, "is_alpha", 0), getattr(part, "output", 0))
            if isinstance(part, (Texture, Computed))
            else (type(part).__name__, getattr(part, "matrix", np.zeros(0)).tolist())
            + (part.key if isinstance(part, (Constant, Input)) else b"",)
            for part in parts
        ]
        links = [(getattr(p, "sockets", ()), [places[each] for each in p.operands]) for p in parts]
        # A script may have painted an image that is in no file.
        images = (getattr(getattr(part, "node", None), "image", None) for part in parts)
        unsaved = (each for each in images if each and (each.is_dirty or each.source != "FILE"))
        painted = [digest(pixels_of(each).tobytes()) for each in unsaved]
        roots = [places[value] for value in values]
        return digest(RECIPE, bpy.app.version[:2], described, links, painted, roots)

    def cached(
        self, keys: list[str], make: Callable[[list[int]], list[list[bytes]]]
    ) -> list[list[bytes]]:
        """`make` is given the numbers of those that the earlier export lacks."""
        if self._cache is None:
            self._cache = _read_cache(self._earlier)
        cache = self._cache
        wanted = list({key: n for n, key in enumerate(keys) if key not in cache}.values())
        cache.update(zip((keys[number] for number in wanted), make(wanted) if wanted else ()))
        listed = self._glb.json.setdefault("extras", {}).setdefault("bakes", {})
        for key in keys:
            listed[key] = [self._glb.add_view(data) if data else None for data in cache[key]]
        return [cache[key] for key in keys]

    def baked(
        self,
        name: str,
        channels: Channels,
        sheets: list[tuple[Sheet, Optional[Array]]],
        fineness: int,
        surroundings: Optional[Array] = None,
    ) -> list[Pictures]:
        """Each sheet comes with its charts, unless its triangles cover it. `name` is for show.

        `fineness` is the number of samples along each side of a texel.
        """
        values = [value for value in channels if value != ONE]
        # A mean of alpha would make a hard edge half-transparent.
        blurs = [name != "alpha" for name, value in channels._asdict().items() if value != ONE]
        common = digest(self._hash(channels), fineness, _rounded(surroundings))

        def make(wanted: list[int]) -> list[list[bytes]]:
            send("bake", material=name)
            made = []
            sizes = np.cumsum([np.prod(sheets[number][0].size) for number in wanted])
            sizes *= fineness**2
            batches = zip(sizes // BATCH, (_rounded(sheets[number][0].world) for number in wanted))
            for _batch, members in groupby(zip(batches, wanted), key=itemgetter(0)):
                chosen = [sheets[number] for _, number in members]
                results = bake(values, [_enlarged(s, fineness) for s, _ in chosen], surroundings)
                for pictures, (_, charts) in zip(results, chosen):
                    shrunk = (_shrunk(p, fineness, blur) for p, blur in zip(pictures, blurs))
                    made.append(_files(channels, [_filled(each, charts) for each in shrunk]))
            return made

        keys = [digest(common, *_contents(sheet))[:20] for sheet, _ in sheets]
        return [Pictures(colour, glow, bool(cut)) for colour, glow, cut in self.cached(keys, make)]

    def sampled(self, value: Value, inputs: dict[Source, Array], count: int) -> Array:
        """The value for each of `count` rows of inputs."""
        if is_arithmetic(value):
            return evaluate(value, inputs.__getitem__) * np.ones((count, 3))
        width = min(count, 256)
        cells = np.stack([np.arange(count) % width, np.arange(count) // width], axis=1)
        texels = cells[:, None] + np.array([(0.1, 0.1), (0.9, 0.1), (0.5, 0.9)])
        corners = {source: np.repeat(rows[:, None], 3, axis=1) for source, rows in inputs.items()}
        sheet = Sheet((width, -(-count // width)), texels, corners)

        def make(_: list[int]) -> list[list[bytes]]:
            return [[bake([value], [sheet])[0][0][..., :3].tobytes()]]

        ((data,),) = self.cached([digest(self._hash([value]), *_contents(sheet))[:20]], make)
        return np.frombuffer(data, np.float32).reshape(-1, 3)[:count].astype(float)

    def average(self, value: Value) -> Array:
        """An estimate, for which paint is white and coordinates lie anywhere from 0 to 1."""
        if value not in self._averages:
            if isinstance(value, Product):
                mean = np.prod([self.average(each) for each in value.operands], axis=0)
            elif isinstance(value, Texture) and not value.is_alpha:
                colours = pixels_of(value.node.image)[..., :3].reshape(-1, 3)
                mean = (colours if value.node.image.is_float else colours**2.2).mean(axis=0)
            else:
                count = 64 if value.sources else 1
                spread = np.arange(count)[:, None] * np.array((0.8192, 0.671, 0.5497)) % 1
                is_place = {each: each.kind != "attribute" for each in sorted(value.sources)}
                inputs = {each: spread**place for each, place in is_place.items()}
                mean = self.sampled(value, inputs, count).mean(axis=0)
            self._averages[value] = mean
        return self._averages[value] if value != ZERO else np.zeros(3)


def _rounded(values: Optional[Array]) -> bytes:
    return b"" if values is None else numbers(values)


def _contents(sheet: Sheet) -> list[Any]:
    arrays = (sheet.texels, sheet.points, *(sheet.inputs[key] for key in sorted(sheet.inputs)))
    return [sheet.size, *map(_rounded, (*arrays, sheet.normals, sheet.world))]


def _files(channels: Channels, baked: list[Array]) -> list[bytes]:
    """`baked` has a picture for each channel that is not 1."""
    results = iter(baked)
    colour, alpha, glow = (
        np.ones_like(baked[0]) if value == ONE else next(results) for value in channels
    )
    is_white = channels.colour == ONE and channels.alpha == ONE
    return [
        b"" if is_white else _encoded(np.dstack([to_srgb(colour), alpha[..., 0]])),
        b"" if channels.glow == ONE else _encoded(to_srgb(glow)),
        b"cut" * is_cut_out(alpha[..., 0]),
    ]
