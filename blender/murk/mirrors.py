"""Makes `mirror = true` reflect in plates, whatever the material's shader. It is never saved."""

from typing import Any, Callable

import bpy

from .glb import Glb
from .looks import Look
from .markup import Markup, flag, markup_of, merge, plain
from .textures import Textures

# For each `blend`, how much shows of the reflection and of what is behind the mirror.
SHARES = {"average": (0.5, 0.5), "add": (1, 1), "quarter": (0.25, 1), "subtract": (0, 1)}


def _reflector(look: Look, markup: Markup, textures: Textures) -> Any:
    material = bpy.data.materials.new("Mirror")
    if bpy.app.version < (5, 0):
        material.use_nodes = True
    tree = material.node_tree
    tree.nodes.clear()
    shine, clear, both, output = (
        tree.nodes.new(f"ShaderNode{kind}")
        for kind in ("BsdfAnisotropic", "BsdfTransparent", "AddShader", "OutputMaterial")
    )
    blend = plain(markup.get("blend", "average" if look.has_alpha else ""))
    reflected, passed = SHARES.get(blend, (1, 0))
    paint = textures.average(look.shader.glow if look.unlit else look.shader.colour)
    shine.inputs["Color"].default_value = (*(paint.clip(0, 1) * reflected), 1)
    shine.inputs["Roughness"].default_value = shine.inputs["Anisotropy"].default_value = 0
    clear.inputs["Color"].default_value = (passed, passed, passed, 1)
    tree.links.new(shine.outputs[0], both.inputs[0])
    if passed:
        tree.links.new(clear.outputs[0], both.inputs[1])
    tree.links.new(both.outputs[0], output.inputs["Surface"])
    return material


def make_mirrors_reflect(glb: Glb, look_of: Callable[[Any], Look], textures: Textures) -> None:
    """As in the game, the base colour tints the reflection, and an object's markup wins."""
    for obj in bpy.data.objects:
        own = markup_of(obj)
        if obj.type == "MESH" and not obj.material_slots and flag(own, "mirror", False):
            obj.data.materials.append(None)
        for slot in obj.material_slots:
            markup = merge(own, slot.material)
            if flag(markup, "mirror", False):
                reflector = _reflector(look_of(slot.material), markup, textures)
                slot.link = "OBJECT"
                slot.material = reflector
                glb.json.setdefault("extras", {})["mirrors_in_plates"] = True
