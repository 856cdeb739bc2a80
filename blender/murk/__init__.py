"""Murk's tools for Blender 3.4 and later."""
