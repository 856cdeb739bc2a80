"""Reads the nodes of a material or a lamp as three expressions: its colour, alpha and glow."""

from typing import Any, NamedTuple, Optional, Union

import numpy as np
from mathutils import Euler

from .expressions import ONE, ZERO, Clamped, Computed, Constant, Input, Linear, Product, Source
from .expressions import Texture, Value, add, complement, mix, multiply, transform
from .sources import files_of
from .surfaces import tree_of

LUMINANCE = (0.2126, 0.7152, 0.0722)
MISSING_IMAGE = Constant((1, 0, 1))
GLASS_ALPHA = 0.5
NUMBERS = ("VALUE", "INT", "BOOLEAN", "RGBA", "VECTOR")
# A node's type and output, to the source that it reads.
SOURCES = {
    ("TEX_COORD", "Generated"): ("generated", ""),
    ("TEX_COORD", "UV"): ("uv", ""),
    ("TEX_COORD", "Object"): ("local", ""),
    ("TEX_COORD", "Normal"): ("local normal", ""),
    ("NEW_GEOMETRY", "Position"): ("position", ""),
    ("NEW_GEOMETRY", "Normal"): ("normal", ""),
    ("NEW_GEOMETRY", "Random Per Island"): ("island", ""),
    **{
        ("OBJECT_INFO", name): ("object", name)
        for name in ("Location", "Color", "Alpha", "Object Index", "Random")
    },
}
# What only the shape of the mesh can answer, what needs its place too, and what needs the scene.
SHAPE, PLACED_SHAPE, SURROUNDINGS = Source("shape"), Source("placed shape"), Source("surroundings")
BACKFACING = Input("backfacing")
READ_PLACED_SHAPE = {
    *"NEW_GEOMETRY BEVEL WIREFRAME BUMP NORMAL_MAP TANGENT VECT_TRANSFORM".split(),
    *("DISPLACEMENT", "VECTOR_DISPLACEMENT"),
}
VIEW_OUTPUTS = ("Camera", "Window", "Reflection", "Incoming")
UNREADABLE = ("SCRIPT", "PARTICLE_INFO", "HAIR_INFO", "POINT_INFO", "VOLUME_INFO")

Groups = tuple[Any, ...]  # the group nodes that lead to a node, outermost first


class Shader(NamedTuple):
    colour: Value = ZERO
    alpha: Value = ONE
    glow: Value = ZERO
    adds: bool = False  # it hides nothing of what is behind it


CLEAR = Shader(alpha=ZERO)
Output = Union[Value, Shader, None]


def _mixed(share: Value, first: Shader, second: Shader) -> Shader:
    alpha = mix(share, first.alpha, second.alpha)
    if ZERO in (first.alpha, second.alpha):
        return (second if first.alpha == ZERO else first)._replace(alpha=alpha)
    if isinstance(alpha, Constant) and alpha.value.all():
        share = multiply(share, second.alpha, 1 / alpha.value)
    colour, glow = mix(share, first.colour, second.colour), mix(share, first.glow, second.glow)
    return Shader(colour, alpha, glow, first.adds and second.adds)


def _added(first: Shader, second: Shader) -> Shader:
    if ZERO in (first.alpha, second.alpha):
        return (second if first.alpha == ZERO else first)._replace(adds=True)
    alpha = second.alpha if first.alpha == ONE else first.alpha
    colour, glow = add(first.colour, second.colour), add(first.glow, second.glow)
    return Shader(colour, alpha, glow, first.adds or second.adds)


def _converted(output: Output, source: Any, target: Any) -> Output:
    """As a link between sockets of two types does."""
    if output is None or source.type == target.type:
        return output
    if isinstance(output, Shader):
        return ZERO
    if target.type == "SHADER":
        return Shader(glow=output)
    if target.type in ("RGBA", "VECTOR") or source.type not in ("RGBA", "VECTOR"):
        return output
    return transform(LUMINANCE if source.type == "RGBA" else (1 / 3,) * 3, output)


def _own_value(socket: Any) -> Value:
    value: Any = getattr(socket, "default_value", 0) if socket.type in NUMBERS else 0
    return Constant((*value, 0)[:3] if hasattr(value, "__len__") else value)


def _has_own_mapping(node: Any) -> bool:
    """The Texture Mapping panel in a texture node's sidebar."""
    own = node.texture_mapping
    moved = any(own.translation) or any(own.rotation) or own.scale[:] != (1, 1, 1)
    return bool(moved or (own.mapping_x, own.mapping_y, own.mapping_z) != ("X", "Y", "Z"))


def _is_in_range(value: Value) -> bool:
    """Whether it is known to lie between 0 and 1, as images, paint and comparisons do."""
    if isinstance(value, Linear):
        is_mean = value.matrix.min() >= 0 and value.matrix.sum(axis=1).max() < 1.001
        return bool(is_mean) and _is_in_range(value.operands[0])
    if isinstance(value, Constant):
        return bool(0 <= value.value.min() and value.value.max() <= 1)
    if isinstance(value, Product):
        return all(map(_is_in_range, value.operands))
    is_paint = isinstance(value, Input) and value.source.kind == "attribute alpha"
    return is_paint or isinstance(value, Texture) or threshold_in(value) is not None


def threshold_in(value: Value) -> Optional[tuple[Value, float]]:
    """If it is 1 where something passes a threshold and 0 elsewhere, that and the threshold."""
    tests = (value, ["ROUND", "GREATER_THAN"]), (complement(value), ["LESS_THAN"])
    for test, operations in tests:
        if isinstance(test, Computed) and getattr(test.node, "operation", "") in operations:
            if test.sockets == (0,):
                is_round = test.node.operation == "ROUND"
                return test.operands[0], 0.5 if is_round else test.node.inputs[1].default_value
    return None


class ShaderReader:
    """`losses` says what it met that the game cannot show, each with its fix."""

    def __init__(self, owner: Any, backfacing: Value = ZERO, ray: str = "Camera") -> None:
        """`backfacing` is the value of that output, and `ray` is as a Light Path node names it."""
        self.owner, self._backfacing, self._ray = owner, backfacing, ray
        self.reads_side = self.reads_ray = False
        self.losses: set[str] = set()
        self.has_glass = False
        self._links: dict[Any, dict[Any, Any]] = {}
        self._outputs: dict[tuple[Any, Groups], Output] = {}

    def read(self) -> Optional[Shader]:
        """Nothing if it uses no nodes."""
        tree = tree_of(self.owner)
        if tree is None:
            return None
        output = tree.get_output_node("CYCLES") or tree.get_output_node("EEVEE")
        if output is None:
            return Shader()
        linked = {socket.name for socket in output.inputs if socket.is_linked}
        settings = self.owner if hasattr(self.owner, "displacement_method") else self.owner.cycles
        if "Displacement" in linked and settings.displacement_method != "BUMP":
            self.losses.add("displaces the surface, which Murk cannot; use a Displace modifier")
        if "Volume" in linked and "Surface" not in linked:
            self.losses.add("is a volume, which Murk cannot draw; use look.fog or a mist emitter")
            return CLEAR
        return self._shader(output.inputs["Surface"], ())

    def _linked(self, socket: Any, groups: Groups) -> Output:
        """What reaches an input by a link, if anything does."""
        tree = socket.id_data
        if tree not in self._links:
            working = (link for link in tree.links if link.is_valid and not link.is_muted)
            self._links[tree] = {link.to_socket: link.from_socket for link in working}
        source = self._links[tree].get(socket)
        if source is None or not source.enabled:
            return None
        if (source, groups) not in self._outputs:
            self._outputs[source, groups] = None  # in case of a cycle
            self._outputs[source, groups] = self._output(source, groups)
        return _converted(self._outputs[source, groups], source, socket)

    def _value(self, socket: Any, groups: Groups) -> Value:
        found = self._linked(socket, groups)
        return found if isinstance(found, Value) else _own_value(socket)

    def _shader(self, socket: Any, groups: Groups) -> Shader:
        found = self._linked(socket, groups)
        return found if isinstance(found, Shader) else Shader()

    def _through(self, sockets: Any, like: Any, groups: Groups) -> Output:
        """Across the edge of a group."""
        for socket in sockets:
            if socket.identifier == like.identifier:
                is_link_only = socket.type == "SHADER" or socket.hide_value
                return (self._linked if is_link_only else self._value)(socket, groups)
        return None

    def _output(self, socket: Any, groups: Groups) -> Output:
        node = socket.node
        if node.type == "REROUTE":
            return self._linked(node.inputs[0], groups)
        if node.mute:
            for link in node.internal_links:
                if link.to_socket == socket:
                    passed = self._linked(link.from_socket, groups)
                    return _converted(passed, link.from_socket, socket)
            return None
        if node.type == "GROUP_INPUT":
            return self._through(groups[-1].inputs, socket, groups[:-1]) if groups else None
        if hasattr(node, "node_tree"):
            inside = node.node_tree.nodes if node.node_tree and node not in groups else ()
            ends = [each for each in inside if getattr(each, "is_active_output", False)]
            return self._through(ends[0].inputs, socket, (*groups, node)) if ends else None
        if socket.type == "SHADER":
            return self._closure(node, groups)
        for read in (self._source, self._fixed, self._arithmetic):
            if found := read(node, socket, groups):
                return found
        return self._computed(node, socket, groups)

    def _share(self, socket: Any, groups: Groups) -> Value:
        """A mixing factor, which stays between 0 and 1."""
        value = self._value(socket, groups)
        if isinstance(value, Constant):
            return Constant(value.value.clip(0, 1))
        return value if _is_in_range(value) else Clamped(None, value)

    def _closure(self, node: Any, groups: Groups) -> Shader:
        def value(*names: str) -> Value:
            socket = next(node.inputs[name] for name in names if name in node.inputs)
            return self._value(socket, groups)

        if node.type == "MIX_SHADER":
            share = self._share(node.inputs[0], groups)
            if share in (ZERO, ONE):
                return self._shader(node.inputs[2 if share == ONE else 1], groups)
            return _mixed(share, *(self._shader(each, groups) for each in node.inputs[1:]))
        if node.type == "ADD_SHADER":
            return _added(*(self._shader(each, groups) for each in node.inputs))
        if node.type in ("EMISSION", "BACKGROUND"):
            return Shader(glow=multiply(value("Color"), value("Strength")))
        if node.type == "BSDF_PRINCIPLED":
            glow = multiply(value("Emission Color", "Emission"), value("Emission Strength"))
            glass = multiply(value("Transmission Weight", "Transmission"), 1 - GLASS_ALPHA)
            self.has_glass |= glass != ZERO
            alpha = multiply(self._share(node.inputs["Alpha"], groups), complement(glass))
            return Shader(value("Base Color"), alpha, glow)
        if node.type == "BSDF_TRANSPARENT":
            passed = value("Color")
            return CLEAR if passed == ONE else Shader(passed, Constant(GLASS_ALPHA))
        if node.type in ("BSDF_GLASS", "BSDF_REFRACTION"):
            self.has_glass = True
            return Shader(value("Color"), Constant(GLASS_ALPHA))
        if "Color" in node.inputs or "Base Color" in node.inputs:
            return Shader(value("Base Color", "Color"))
        self.losses.add(f"has a {node.bl_label} node, which Murk cannot draw; use another shader")
        return CLEAR

    def _source(self, node: Any, socket: Any, groups: Groups) -> Optional[Value]:
        kind, output = node.type, socket.name
        if getattr(node, "from_instancer", False):
            self.losses.add("takes coordinates From Instancer, which Murk cannot; untick that")
        if (kind, output) == ("TEX_COORD", "Object") and node.object:
            return Input("relative", node.object.name)
        if (kind, output) in SOURCES:
            return Input(*SOURCES[kind, output])
        if kind == "UVMAP":
            return Input("uv", node.uv_map)
        if kind == "VERTEX_COLOR":
            return Input("attribute alpha" if output == "Alpha" else "attribute", node.layer_name)
        if kind != "ATTRIBUTE":
            return None
        name, place = node.attribute_name, node.attribute_type
        if output == "Alpha":
            return Input("attribute alpha", name) if place == "GEOMETRY" and name else ONE
        kinds = {"GEOMETRY": "attribute", "INSTANCER": "instancer"}
        found = Input(kinds.get(place, "property"), name) if name else ZERO
        return transform((1 / 3,) * 3, found) if socket.type == "VALUE" else found

    def _fixed(self, node: Any, socket: Any, groups: Groups) -> Optional[Value]:
        """What depends on the ray is taken as a camera sees it, from straight ahead."""
        kind, output = node.type, socket.name
        if kind in ("RGB", "VALUE"):
            return _own_value(socket)
        if kind == "OBJECT_INFO":
            return Constant(getattr(self.owner, "pass_index", 0))
        if kind == "LIGHT_PATH":
            self.reads_ray = True
            return ONE if output == f"Is {self._ray} Ray" else ZERO
        if (kind, output) == ("NEW_GEOMETRY", "Backfacing"):
            self.reads_side = True
            return self._backfacing
        if kind in ("LIGHT_FALLOFF", "TEX_IES"):
            return self._value(node.inputs["Strength"], groups)
        if kind == "SHADERTORGB":
            shader = self._shader(node.inputs[0], groups)
            return shader.alpha if output == "Alpha" else add(shader.colour, shader.glow)
        if kind == "FRESNEL" or output == "Fresnel":
            return ZERO  # it adds shine, which the console had none of
        is_coordinate = kind in ("TEX_COORD", "NEW_GEOMETRY") and output in VIEW_OUTPUTS
        if is_coordinate or kind in ("LAYER_WEIGHT", "CAMERA"):
            self.losses.add(
                f"changes with the view, by {node.bl_label}'s {output}, which Murk takes as 0; "
                "unlink that, or put a fixed value in its place"
            )
            return ZERO
        if kind in UNREADABLE or any(each.type in ("BUNDLE", "CLOSURE") for each in node.inputs):
            return self._unreadable(node)
        return self._unreadable(node) if "Repeat" in node.bl_idname else None

    def _unreadable(self, node: Any) -> Value:
        self.losses.add(
            f"has a {node.bl_label} node, which Murk takes as 0.5; bake it to an image in Blender"
        )
        return Constant(0.5)

    def _arithmetic(self, node: Any, socket: Any, groups: Groups) -> Optional[Value]:
        kind = node.type
        if kind not in ("MIX", "MIX_RGB", "MATH", "VECT_MATH", "SEPXYZ", "COMBXYZ", "MAPPING"):
            return None
        if getattr(node, "use_clamp", False) or getattr(node, "clamp_result", False):
            return None
        sockets = [each for each in node.inputs if each.enabled]
        values = [self._value(each, groups) for each in sockets]
        if kind == "SEPXYZ":
            return transform(np.identity(3)["XYZ".index(socket.name)], values[0])
        if kind == "COMBXYZ":
            return add(*(multiply(each, axis) for each, axis in zip(values, np.identity(3))))
        if kind == "MAPPING":
            return _mapped(node, values)
        if kind in ("MATH", "VECT_MATH"):
            return _operated(node.operation, values)
        share, first, second = values
        if not isinstance(share, Constant) or not (0 <= share.value[0] <= 1):
            return None
        blend = node.blend_type if socket.type == "RGBA" else "MIX"
        result = second if blend == "MIX" else _operated(blend, [first, second])
        return result and mix(share, first, result)

    def _computed(self, node: Any, socket: Any, groups: Groups) -> Value:
        inputs: dict[int, Value] = {}
        for number, each in enumerate(node.inputs):
            if not each.enabled or each.type not in NUMBERS:
                continue
            if isinstance(found := self._linked(each, groups), Value):
                inputs[number] = found
            elif each.name == "Vector" and hasattr(node, "texture_mapping"):
                usual = {"TEX_IMAGE": "uv", "TEX_ENVIRONMENT": "position"}
                inputs[number] = Input(usual.get(node.type, "generated"))
        if node.type == "TEX_IMAGE":
            if node.image is None or is_missing(node.image):
                return ONE if socket.name == "Alpha" else MISSING_IMAGE
            if node.image.source in ("MOVIE", "SEQUENCE"):
                self.losses.add("plays a movie, of which Murk shows one frame; use a flip-book")
            is_flat = node.projection in ("FLAT", "BOX") and node.image.source != "TILED"
            if is_flat and not _has_own_mapping(node):
                return Texture(node, socket.name == "Alpha", inputs[0])
        if getattr(node, "space", getattr(node, "direction_type", "")) in ("TANGENT", "UV_MAP"):
            self.losses.add(
                f"takes its colour from a {node.bl_label} node, whose tangents Murk turns wrongly; "
                "bake that colour to an image in Blender"
            )
        reads = [SURROUNDINGS] * (node.type == "AMBIENT_OCCLUSION")
        if node.type in READ_PLACED_SHAPE:
            reads = [SHAPE if socket.name == "Pointiness" else PLACED_SHAPE]
        return Computed(node, list(node.outputs).index(socket), inputs, *reads)


def is_missing(image: Any) -> bool:
    files = files_of(image) if image.source == "FILE" else []
    return not all(file.is_file() for file in files)


def _operated(operation: str, values: list[Value]) -> Optional[Value]:
    if operation in ("MULTIPLY", "SCALE"):
        return multiply(*values)
    if operation == "ADD":
        return add(*values)
    if operation == "SUBTRACT":
        return add(values[0], multiply(values[1], -1))
    if operation == "DIVIDE" and isinstance(values[1], Constant) and values[1].value.all():
        return multiply(values[0], 1 / values[1].value)
    return None


def _mapped(node: Any, values: list[Value]) -> Optional[Value]:
    vector, *settings = values
    numbers = [each.value for each in settings if isinstance(each, Constant)]
    if len(numbers) < len(settings) or node.vector_type == "NORMAL":
        return None
    location, rotation, scale = [np.zeros(3), *numbers][-3:]
    turn = np.array(Euler(rotation).to_matrix())
    if node.vector_type != "TEXTURE":
        return add(transform(turn * scale, vector), location)
    inverse = np.linalg.pinv(turn * scale)
    return add(transform(inverse, vector), -inverse @ location)
