"""Skinned characters: one rig, one body builder and one set of clips, shared by all."""
