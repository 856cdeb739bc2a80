"""The game's one palette: ramps from shadow to highlight, with cool darks and warm lights."""

Ramp = tuple[str, ...]
Colour = tuple[float, float, float]  # as displayed, 0 to 1

STONE: Ramp = ("#1c1e24", "#42464c", "#6e7170", "#9c9b90", "#cfcab4")
SANDSTONE: Ramp = ("#241e1e", "#50453c", "#7e705a", "#ab9b7c", "#d8caa4")
SLATE: Ramp = ("#14171f", "#2e3644", "#4e5a6a", "#788694", "#aab6bc")
WOOD: Ramp = ("#1a1210", "#3e2a1e", "#684a30", "#94704a", "#c29e6c")
OLD_WOOD: Ramp = ("#171414", "#3a322c", "#615548", "#8a7c68", "#b8aa8e")
EARTH: Ramp = ("#201814", "#463628", "#6e583e", "#947c5a", "#bca680")
CLAY: Ramp = ("#221214", "#4e2822", "#7e4430", "#a86844", "#cc9668")
STRAW: Ramp = ("#201a10", "#4c3e22", "#7c6838", "#a89254", "#d2c080")
PLASTER: Ramp = ("#3c362e", "#6e6656", "#a0967e", "#c6bca0", "#e4dcc0")
MOSS: Ramp = ("#121c14", "#2c4022", "#4c6232", "#748646", "#a4ac68")
PINE: Ramp = ("#0c1614", "#1c3428", "#34543a", "#587a50", "#8aa474")
WATER: Ramp = ("#0c1a22", "#1c3c48", "#36666e", "#6c9ea0", "#cfe6de")
IRON: Ramp = ("#101014", "#2a2b32", "#4c4e56", "#7c8086", "#bcc0c0")
BRASS: Ramp = ("#241a0c", "#584018", "#94702c", "#c8a448", "#f0dc90")
BONE: Ramp = ("#2a241c", "#645a46", "#a09474", "#ccc29e", "#f0ead0")
SKIN: Ramp = ("#3a2220", "#7a4c3c", "#b47e60", "#daa886", "#f2d2b0")
CRIMSON: Ramp = ("#1c0a10", "#48141c", "#7c242a", "#a8443c", "#d07c60")
FIRE: Ramp = ("#000000", "#801c08", "#e06414", "#ffb43c", "#fff4c0")

WHITE: Colour = (1.0, 1.0, 1.0)
FLAME_LIGHT: Colour = (1.0, 0.68, 0.36)


def from_hex(code: str) -> Colour:
    red, green, blue = (int(code[i : i + 2], 16) / 255 for i in (1, 3, 5))
    return red, green, blue


def grey(level: float) -> Colour:
    return level, level, level


def to_linear(colour: Colour) -> Colour:
    """Blender keeps light and vertex colours linear."""
    red, green, blue = (c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return red, green, blue
