"""Gives every triangle the UVs, vertex colours and glTF material that show it as Blender does.

The cheapest way that is true is taken: the image itself, then one baked tile that repeats as its
images did, and last a bake of the whole surface.
"""

import math
from typing import Any, NamedTuple, Optional

import numpy as np

from .cycles_bake import Sheet
from .expressions import ONE, Computed, Constant, Input, Source, Texture, Value
from .expressions import complement, evaluate, multiply, substitute, walk
from .fades import fade_of
from .glb import Glb, Json
from .looks import Look, sources_in
from .markup import merge
from .meshes import PAINT, Faces, areas_of, placed, unit
from .report import warn
from .scene import Node
from .shaders import BACKFACING, PLACED_SHAPE, SHAPE, SURROUNDINGS
from .space import metres_a_unit
from .textures import SOLID, Channels, Pictures, Textures, is_cut_out, is_plain, media_type
from .textures import pixels_of
from .unwrap import unwrap

Array = Any

DENSITY = 32  # texels a metre in a bake
BLURRED = 8  # the density below which there is a warning
FEWEST_TEXELS = 64**2  # for a small object; with an image in its material, four times as many
MOST_TEXELS = 1 << 21  # for one mesh with all its copies
EXACT_TILE = 256
LARGEST_TILE = 1024  # a larger one is halved until it is half this size
WRAPS = {"REPEAT": 10497, "MIRROR": 33648, "EXTEND": 33071, "CLIP": 33071}
NEAREST = 9728
TEXEL_MARGIN = 0.1
NORMALS = {Source("normal"), Source("local normal")}
BACK = "MURK_materials_back"


class Shape(NamedTuple):
    faces: Faces
    uvs: Optional[Array]
    colours: Optional[Array]


class Piece(NamedTuple):
    shape: Shape
    material: int


class _Dressed(NamedTuple):
    shape: Shape
    pictures: Pictures = Pictures()
    extension: str = "EXTEND"
    is_baked: bool = False
    back: Optional[Pictures] = None  # for the same UVs, if it differs from behind
    is_mirrored_behind: bool = False


def _read(source: Source, faces: Faces, node: Node) -> Array:
    """Three numbers for each corner."""
    kind, mesh = source.kind, faces.mesh
    if source in mesh.layers:
        return faces.at(mesh.layers[source])
    if kind == "local":
        return faces.points
    if kind in ("position", "relative"):
        points = placed(node.world, faces.points)
        return points if kind == "position" else placed(node.values[source], points)
    if kind in ("normal", "local normal"):
        turn = np.array(node.world.inverted_safe())[:3, :3] if kind == "normal" else np.identity(3)
        return unit(faces.shader_normals @ turn)
    missing = float(kind == "attribute alpha")
    return np.ones((len(faces.triangles), 3, 3)) * node.values.get(source, missing)


def _at_corners(value: Value, faces: Faces, node: Node) -> Array:
    found = evaluate(value, lambda source: _read(source, faces, node))
    return np.nan_to_num(found * np.ones((len(faces.triangles), 3, 3), np.float32))


def _rgba(colour: Value, alpha: Value, faces: Faces, node: Node) -> Array:
    parts = _at_corners(colour, faces, node), _at_corners(alpha, faces, node)[..., :1]
    return np.concatenate(parts, axis=2).clip(0, None)


def _boxed(vectors: Array, normals: Array, blend: float) -> tuple[Array, Array]:
    """UVs for box projection, and whether each triangle shows just one side of the box."""
    mean = normals.sum(axis=1)
    axis, rows = abs(mean).argmax(axis=1), np.arange(len(mean))
    across = vectors[rows, :, np.array((1, 0, 1))[axis]]
    is_flipped = (mean[rows, axis] > 0) != (axis == 0)
    uvs = [np.where(is_flipped[:, None], 1 - across, across), vectors[rows, :, 2 * (axis < 2)]]
    main, second = abs(normals[rows, :, axis]), np.sort(abs(normals), axis=2)[..., 1]
    return np.stack(uvs, axis=2), (main > (1 + blend) / 2 * (main + second) - 1e-3).all(axis=1)


def _off_texel_edges(uvs: Array, sizes: Array) -> Array:
    """UVs that were scaled to a point or a line are moved into the texel that Blender takes."""
    grid = np.array([math.lcm(*sides) for sides in sizes.T.tolist()], float)
    texel, within = np.divmod(uvs * grid, 1)
    moved = (texel + within.clip(TEXEL_MARGIN, 1 - TEXEL_MARGIN)) / grid
    return np.where(np.ptp(uvs, axis=1, keepdims=True) == 0, moved, uvs)


def _is_sided(part: Value) -> bool:
    """Whether this part of a shader changes when a face is seen from behind."""
    if isinstance(part, Input):
        return part == BACKFACING or part.source in NORMALS
    is_boxed = getattr(getattr(part, "node", None), "projection", "") == "BOX"
    return is_boxed or not part.sources.isdisjoint((PLACED_SHAPE, SURROUNDINGS))


def _from_behind(sheet: Sheet) -> Sheet:
    inputs = {key: (-rows if key in NORMALS else rows) for key, rows in sheet.inputs.items()}
    if BACKFACING.source in inputs:
        inputs[BACKFACING.source] = np.ones_like(inputs[BACKFACING.source])
    points = None if sheet.points is None else sheet.points[:, ::-1]
    normals = None if sheet.normals is None else -sheet.normals[:, ::-1]
    turned = {key: rows[:, ::-1] for key, rows in inputs.items()}
    return Sheet(sheet.size, sheet.texels[:, ::-1], turned, points, normals, sheet.world)


def _stretch(node: Node) -> tuple[float, ...]:
    """Metres to a unit along each of its axes. Copies of nearly one size share their bake."""
    scales = [max(abs(each) * metres_a_unit(), 1e-9) for each in node.world.to_scale()]
    if node.instancer:
        return tuple(2.0 ** round(math.log2(each)) for each in scales)
    return tuple(float(f"{each:.3g}") for each in scales)


def _area(faces: Faces, stretch: Any) -> float:
    return float(np.linalg.norm(areas_of(np.nan_to_num(faces.points) * stretch), axis=1).sum())


class _Dresser:
    """Dresses all that wears one material."""

    def __init__(self, look: Look, textures: Textures, scene: list[Node]) -> None:
        self.look, self.textures, self.scene = look, textures, scene
        self.layout = look.shared_layout()
        self.sources = sources_in(look.textured)
        self.is_per_copy = any(source.differs_between_copies for source in self.sources)
        constants = map(Constant, look.baked_constants())
        self.channels = Channels(*map(multiply, look.textured, constants))
        self.images = [part for part in walk(*self.channels) if isinstance(part, Texture)]
        self._tile: Optional[tuple[Pictures, bool]] = None

    def dress(self, wearers: list[tuple[Faces, list[Node]]]) -> list[dict[Node, list[_Dressed]]]:
        results: list[dict[Node, list[_Dressed]]] = []
        waiting: list[tuple[list[_Dressed], Shape, Sheet, Array]] = []
        for faces, nodes in wearers:
            self._warn_of_missing(faces, nodes[0])
            results.append({})
            shared: dict[Any, Optional[_Dressed]] = {}
            variants: dict[Any, list[Node]] = {}
            for node in nodes:
                key = node if self.is_per_copy else None
                if key not in shared:
                    shared[key] = self._mapped(faces, node)
                if dressed := shared[key]:
                    results[-1][node] = [dressed]
                else:
                    variants.setdefault((key, _stretch(node), node.deforms), []).append(node)
            for alike, pages in zip(variants.values(), self._unwrapped(faces, variants)):
                own: list[_Dressed] = []
                results[-1].update(dict.fromkeys(alike, own))
                waiting += [(own, *page) for page in pages]
        if waiting:
            sheets = [(sheet, charts) for _, _, sheet, charts in waiting]
            baked = self.textures.baked(self.look.name, self.channels, sheets, 2, self._around(1))
            backs = self._baked_backs(sheets) if self._differs_behind(*self.channels) else baked
            for (own, shape, _, _), front, back in zip(waiting, baked, backs):
                own.append(_Dressed(shape, front, "EXTEND", True, None if back == front else back))
        return results

    def _differs_behind(self, *values: Value) -> bool:
        return self.look.double_sided and any(map(_is_sided, walk(*values)))

    def _baked_backs(self, sheets: list[tuple[Sheet, Array]]) -> list[Pictures]:
        # Turning the faces makes ridges into grooves, which looking from behind does not.
        computed = (part for part in walk(*self.channels) if isinstance(part, Computed))
        ridges = [each for each in computed if each.node.outputs[each.output].name == "Pointiness"]
        swaps: dict[Value, Value] = {each: complement(each) for each in ridges}
        channels = Channels(*(substitute(value, swaps) for value in self.channels))
        turned = [(_from_behind(sheet), charts) for sheet, charts in sheets]
        return self.textures.baked(self.look.name, channels, turned, 2, self._around(-1))

    def _warn_of_missing(self, faces: Faces, node: Node) -> None:
        for kind, name in sorted(self.look.sources - faces.mesh.layers.keys()):
            if kind in ("uv", "attribute"):
                what = "UV map" if kind == "uv" else "attribute" if name else "colour attribute"
                named = f"the {what} '{name}'" if name else f"a {what}"
                fix = "unwrap it" if kind == "uv" and not name else "add that, or change the nodes"
                message = f"its material '{self.look.name}' reads {named}, which it lacks; {fix}"
                warn(message, node.name)

    def _shape(self, faces: Faces, node: Node, uvs: Optional[Array]) -> Shape:
        colour, alpha = self.look.colour.paint, self.look.alpha.paint
        if self.look.takes_paint and PAINT in faces.mesh.layers:
            rgba = _rgba(Input(*PAINT), Input("attribute alpha"), faces, node)
            rgba[~rgba.any(axis=2)] = 1  # as Blender leaves unpainted geometry that was joined on
            if self.look.mode != "BLEND":
                rgba[..., 3] = 1
            return Shape(faces, uvs, rgba)
        is_white = colour == alpha == ONE
        return Shape(faces, uvs, None if is_white else _rgba(colour, alpha, faces, node))

    def _mapped(self, faces: Faces, node: Node) -> Optional[_Dressed]:
        """Nothing if UVs cannot carry it on this mesh."""
        if not self.sources:
            return _Dressed(self._shape(faces, node, None))
        if self.layout is None or self._differs_behind(*self.layout.operands):
            return None
        vector, projection, blend, extension = self.layout.layout
        vectors = _at_corners(vector, faces, node)
        uvs = vectors[..., :2]
        if projection == "BOX":
            uvs, is_plain_side = _boxed(vectors, faces.shader_normals, blend)
            area = _area(faces, _stretch(node))
            blended = _area(Faces(faces.mesh, faces.triangles[~is_plain_side]), _stretch(node))
            # On a vast surface a sharp image with hard changes beats a blurred bake.
            if blended > area / 20 and area * DENSITY**2 < MOST_TEXELS:
                return None
        if extension == "CLIP" and (uvs.min() < -1e-3 or uvs.max() > 1 + 1e-3):
            return None
        if not np.ptp(uvs, axis=1).all():  # asking an image for its size has Blender decode it
            uvs = _off_texel_edges(uvs, self._image_sizes())
        if self._tile is None:
            own = self._own_images()
            self._tile = (own, False) if own else (self._baked_tile(), True)
        # Each side of the box is turned so that it reads rightly from where it is seen.
        is_mirrored = projection == "BOX" and self.look.double_sided
        pictures, is_baked = self._tile
        shape = self._shape(faces, node, uvs)
        return _Dressed(shape, pictures, extension, is_baked, None, is_mirrored)

    def _own_images(self) -> Optional[Pictures]:
        look = self.look
        colour, alpha, glow = (
            value.node.image if isinstance(value, Texture) and value.is_alpha == wanted else value
            for value, wanted in zip(look.textured, (False, True, False))
        )
        images = [each for each in (colour, alpha, glow) if each != ONE]
        if any(isinstance(each, Value) or not is_plain(each) for each in images):
            return None
        if alpha not in (ONE, colour) or look.colour.constant.max() > 1:
            return None
        is_opaque = look.alpha.tint == look.alpha.paint == alpha == ONE and not look.takes_alpha
        files = [
            b"" if each == ONE else self.textures.image(each, alpha != ONE, is_opaque or unseen)
            for each, unseen in ((colour, False), (glow, glow != colour))
        ]
        is_unsure = alpha != ONE and look.mode not in ("CLIP", "BLEND")
        return Pictures(files[0], files[1], is_unsure and is_cut_out(pixels_of(alpha)[..., 3]))

    def _image_sizes(self) -> Array:
        return np.array([each.node.image.size[:] for each in self.images]).clip(1, None)

    def _baked_tile(self) -> Pictures:
        sizes = self._image_sizes()
        # Where there is room, the pixels of every image get whole texels.
        exact = np.array([math.lcm(*sides) for sides in sizes.T.tolist()], float)
        size = (exact if exact.max() <= EXACT_TILE else sizes.max(axis=0)).astype(int)
        fineness = 2 if size.max() > LARGEST_TILE else 1
        while fineness > 1 and size.max() > LARGEST_TILE // 2:
            size = (size + 1) // 2
        uv = Input("uv")
        square = np.array([[(0, 0), (1, 0), (1, 1)], [(0, 0), (1, 1), (0, 1)]], float)
        inputs = {uv.source: np.pad(square, ((0, 0), (0, 0), (0, 1)))}
        flat: dict[Value, Value] = {
            each: Texture(each.node, each.is_alpha, uv, True) for each in self.images
        }
        channels = Channels(*(substitute(value, flat) for value in self.channels))
        sheet = Sheet((int(size[0]), int(size[1])), square * size, inputs)
        return self.textures.baked(self.look.name, channels, [(sheet, None)], fineness)[0]

    def _unwrapped(
        self, faces: Faces, variants: dict[Any, list[Node]]
    ) -> list[list[tuple[Shape, Sheet, Array]]]:
        """The pages of each variant."""
        areas = {stretch: max(_area(faces, stretch), 1e-9) for _, stretch, _ in variants}
        total = sum(areas[stretch] for _, stretch, _ in variants)
        layouts, results = {}, []
        if variants:
            self._warn_of_poor_bake(next(iter(variants.values()))[0], total)
        for (_, stretch, deforms), (node, *_) in variants.items():
            fewest = FEWEST_TEXELS * (4 if self.images else 1)
            density = max(DENSITY, math.sqrt(fewest / areas[stretch]))
            density = min(density, math.sqrt(MOST_TEXELS / total))
            if (stretch, deforms) not in layouts:
                points, polygons = faces.points * stretch * density, faces.mesh.polygons
                layouts[stretch, deforms] = [
                    (Faces(faces.mesh, faces.triangles[page.triangles], page.weights), page)
                    for page in unwrap(points, polygons[faces.triangles], not deforms)
                ]
            results.append(
                [
                    (
                        self._shape(part, node, page.texels / page.size),
                        self._sheet(part, node, page),
                        page.charts,
                    )
                    for part, page in layouts[stretch, deforms]
                ]
            )
        return results

    def _warn_of_poor_bake(self, node: Node, area: float) -> None:
        baked, density = f"its material '{self.look.name}' is baked", math.sqrt(MOST_TEXELS / area)
        if density < BLURRED and not all(source.is_attribute for source in self.sources):
            warn(
                f"{baked} over {area:.0f} square metres, at only {density:.1f} texels a metre; "
                "split the mesh, or use an image that tiles",
                node.name,
            )
        for key in sorted(merge(node.markup, self.look.markup).keys() & {"scroll", "frames"}):
            warn(f"{baked} face by face, which '{key}' jumbles; use an image that tiles", node.name)

    def _sheet(self, faces: Faces, node: Node, page: Any) -> Sheet:
        read = sorted(self.sources - {SHAPE, PLACED_SHAPE, SURROUNDINGS})
        sheet = Sheet(page.size, page.texels, {each: _read(each, faces, node) for each in read})
        parts = walk(*self.channels)
        nodes = (part.node for part in parts if isinstance(part, (Texture, Computed)))
        # Box projection goes by the object's own axes.
        is_own = SHAPE in self.sources or any(getattr(n, "projection", "") == "BOX" for n in nodes)
        if PLACED_SHAPE in self.sources or (is_own and SURROUNDINGS in self.sources):
            kinds = "local", "local normal"
            sheet = sheet._replace(world=np.array(node.world))  # which costs a bake of its own
        elif SURROUNDINGS in self.sources:
            kinds = "position", "normal"
        elif is_own:
            kinds = "local", "local normal"
        else:
            return sheet
        points, normals = (_read(Source(kind), faces, node) for kind in kinds)
        return sheet._replace(points=points, normals=normals)

    def _around(self, side: int) -> Optional[Array]:
        """The scenery, sunk a little so that a front (1) or back (-1) is not shaded by its twin."""
        if SURROUNDINGS not in self.sources:
            return None
        triangles = []
        for node in self.scene:
            if node.mesh and node.role.visible and not node.role.stand_in:
                faces = Faces(node.mesh, np.arange(len(node.mesh.triangles)))
                points, normals = (_read(Source(k), faces, node) for k in ("position", "normal"))
                triangles.append(points - normals * side * 0.002 / metres_a_unit())
        return np.concatenate(triangles)


class Materials:
    def __init__(self, glb: Glb, textures: Textures, honours_opaque: bool) -> None:
        self._glb, self._textures, self._honours_opaque = glb, textures, honours_opaque
        self._looks: dict[Any, Look] = {}

    def look_of(self, material: Any) -> Look:
        if material not in self._looks:
            fade = fade_of(material, self._textures)
            self._looks[material] = Look(material, self._honours_opaque, fade)
        return self._looks[material]

    def dress(self, nodes: list[Node], in_plates: set[Node]) -> dict[Node, list[Piece]]:
        """What is lost from the materials of those `in_plates` is not worth a warning."""
        wearers: dict[Any, list[Node]] = {}
        for node in nodes:
            if node.mesh:
                wearers.setdefault((node.mesh, node.is_seen and node.textured), []).append(node)
        pieces: dict[Node, list[Piece]] = {node: [] for node in nodes}
        drawn: dict[Look, list[tuple[Faces, list[Node]]]] = {}
        for (mesh, is_drawn), alike in wearers.items():
            for slot in np.unique(mesh.slots):
                look = self.look_of(mesh.materials[slot])
                faces = Faces(mesh, np.flatnonzero(mesh.slots == slot))
                if is_drawn:
                    drawn.setdefault(look, []).append((faces, alike))
                    continue
                shape = Shape(faces, None, None)
                for node in alike:
                    pieces[node].append(Piece(shape, self._blank(look, node.is_seen)))
        for look, worn in drawn.items():
            live = [node for _, alike in worn for node in alike if node not in in_plates]
            for loss in look.losses if live else ():
                warn(f"its material '{look.name}' {loss}", live[0].name)
            tints = self._tints(look, [node for _, alike in worn for node in alike])
            known: dict[Any, int] = {}
            for results in _Dresser(look, self._textures, nodes).dress(worn):
                for node, parts in results.items():
                    for part in parts:
                        key = (id(part), tints[node])
                        if key not in known:
                            known[key] = self._material(look, part, np.reshape(key[1], (3, 3)))
                        pieces[node].append(Piece(part.shape, known[key]))
        return pieces

    def _tints(self, look: Look, nodes: list[Node]) -> dict[Node, tuple[float, ...]]:
        """Nine numbers for each. They are rounded, so that copies share a few materials."""
        columns = []
        for value in (each.tint for each in look.factors):
            rows = nodes if value.sources else nodes[:1]
            inputs = {key: np.array([node.values[key] for node in rows]) for key in value.sources}
            found = self._textures.sampled(value, inputs, len(rows)).clip(0, None)
            rounded = (np.rint(np.sqrt(found) * 64) / 64) ** 2 if value.sources else found
            columns.append(rounded * np.ones((len(nodes), 3)))
        return dict(zip(nodes, map(tuple, np.hstack(columns).tolist())))

    def _blank(self, look: Look, is_seen: bool) -> int:
        entry = {"name": look.name, "doubleSided": look.double_sided, "extras": look.markup}
        if look.unlit:  # or it would shade doors from the lamp that stands in for its glow
            entry["extensions"] = {self._glb.use("KHR_materials_unlit"): {}}
        if not is_seen:
            entry.update(alphaMode="MASK", pbrMetallicRoughness={"baseColorFactor": [0, 0, 0, 0]})
        return self._glb.share("materials", entry)

    def _texture(self, data: bytes, extension: str) -> Json:
        glb = self._glb
        image = {"bufferView": glb.add_view(data), "mimeType": media_type(data)}
        source = glb.share("images", image)
        wrap = WRAPS[extension]
        sampler = glb.share("samplers", {"magFilter": NEAREST, "wrapS": wrap, "wrapT": wrap})
        return {"index": glb.share("textures", {"source": source, "sampler": sampler})}

    def _material(self, look: Look, dressed: _Dressed, tints: Array) -> int:
        (_, _, colours), pictures, extension, is_baked, back, is_mirrored = dressed
        colour, alpha, glow = (
            tint * (1 if is_baked and each.texture != ONE else each.constant)
            for tint, each in zip(tints, look.factors)
        )
        if look.is_bare and colours is not None:
            colour = np.ones(3)
        if look.unlit:
            colour = colour / max(colour.max(), 1)
        factor = np.append(colour, alpha[0]).clip(0, 1).tolist()
        paint: Json = {"baseColorFactor": factor, "metallicFactor": 0}
        entry: Json = {"name": look.name, "doubleSided": look.double_sided, "extras": look.markup}
        entry["pbrMetallicRoughness"] = paint
        if pictures.colour:
            paint["baseColorTexture"] = self._texture(pictures.colour, extension)
        if look.unlit:
            entry["extensions"] = {self._glb.use("KHR_materials_unlit"): {}}
        elif glow.max() > 0:
            strength = max(glow.max(), 1)
            entry["emissiveFactor"] = (glow / strength).clip(0, 1).tolist()
            if pictures.glow:
                entry["emissiveTexture"] = self._texture(pictures.glow, extension)
            if strength > 1:
                name = self._glb.use("KHR_materials_emissive_strength")
                entry["extensions"] = {name: {"emissiveStrength": strength}}
        if back or is_mirrored:
            files = {"baseColorTexture": back.colour, "emissiveTexture": back.glow} if back else {}
            behind: Json = {k: self._texture(data, extension) for k, data in files.items() if data}
            entry.setdefault("extensions", {})[self._glb.use(BACK)] = behind or {"mirrored": True}

        is_faded = factor[3] < SOLID or (colours is not None and colours[..., 3].min() < SOLID)
        has_alpha = look.alpha.texture != ONE
        if look.mode == "CLIP" or (look.mode != "BLEND" and pictures.is_cut_out and not is_faded):
            if has_alpha or factor[3] < 1:
                entry.update(alphaMode="MASK", alphaCutoff=max(look.cutoff, 1e-3))
        elif is_faded or has_alpha:
            entry["alphaMode"] = "BLEND"
        return self._glb.share("materials", entry)
