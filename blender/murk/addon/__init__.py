"""The add-on's panels, menus and buttons. docs/add-on.md describes them."""

import bpy

from . import adding, checking, fields, jobs, marking, panels, playing, preferences

CLASSES = [
    each
    for module in (preferences, marking, adding, checking, playing, panels)
    for each in module.CLASSES
]


def register() -> None:
    for each in CLASSES:
        bpy.utils.register_class(each)
    fields.register()
    jobs.register()
    bpy.types.VIEW3D_MT_add.append(adding.draw_in_add_menu)


def unregister() -> None:
    bpy.types.VIEW3D_MT_add.remove(adding.draw_in_add_menu)
    jobs.unregister()
    fields.unregister()
    for each in reversed(CLASSES):
        bpy.utils.unregister_class(each)
