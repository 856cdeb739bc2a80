"""Murk's tools for Blender 3.4 and later: the exporter here, and the interface in `addon`."""

# For Blender before 4.2. Later ones read blender_manifest.toml.
bl_info = {
    "name": "Murk",
    "description": "Mark up, check and play levels for the Murk engine",
    "author": "The Murk authors",
    "version": (0, 1, 0),
    "blender": (3, 4, 0),
    "location": "3D Viewport > Sidebar > Murk",
    "category": "Game Engine",
}


# The program `murk` carries only the exporter, so the interface is imported when it is wanted.
def register() -> None:
    from . import addon

    addon.register()


def unregister() -> None:
    from . import addon

    addon.unregister()
