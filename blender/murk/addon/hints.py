"""Tooltips. Which keys exist, and their types and ranges, are the engine's to say."""

from typing import Any, NamedTuple


class Hint(NamedTuple):
    tip: str = ""
    usual: Any = None  # what the engine takes when the key is not set
    unit: str = ""
    names: str = ""  # for a pick-list, where the engine's key does not say


KIND_TIPS = {
    "spawn": "The player's feet start here, facing +Y",
    "marker": "A named place and direction, for scripts and patrols",
    "trigger": "A volume that runs a script, or says a line when it is used",
    "exit": "Leads to another level or spawn",
    "door": "Swings or slides with the use key, and may be locked",
    "lift": "A platform that travels between two places",
    "cart": "A ride along a track",
    "npc": "Someone to talk to or trade with, facing -Y",
    "prop": "A model as animated scenery",
    "sound": "A loop that is heard nearby",
    "emitter": "Flames, embers, mist or splashes",
    "pickup": "An item to take",
    "chest": "Storage that every chest shares",
    "enemy": "An enemy of actors.toml, facing -Y",
    "save_point": "Where the player saves the game",
}

# `GROUP key` wins over `key`.
HINTS = {
    "collide": Hint("Solid. Untick for scenery to walk through. Children follow", True),
    "visible": Hint("Drawn. Untick for an unseen wall. Children follow", True),
    "shadow": Hint("Casts baked shadows. Untick on a light to shine through everything", True),
    "billboard": Hint("Turns its front, -Y, to the camera, and is not solid", False),
    "sky": Hint("Drawn behind everything, unlit and unfogged", False),
    "scatter": Hint("The model or object to copy onto each vertex", names="pattern"),
    "scatter_scale": Hint("Copies vary in size by this fraction either way", 0),
    "entity": Hint("The kind of entity: built in, or one of the game's scripts"),
    "script": Hint("Adds the hooks of this file in scripts/"),
    "zone": Hint("The camera that is live in this volume", names="camera"),
    "plate": Hint("Render a background for this camera. Untick to draw the room live", True),
    "unlit": Hint("Shown as painted, whatever the light", False),
    "blend": Hint("How it mixes with what is behind it"),
    "scroll": Hint("Texture widths and heights a second, left and up", (0, 0)),
    "frames": Hint("The image is a row of this many equal frames", 1),
    "fps": Hint("Frames shown a second", 8),
    "decal": Hint("Wins against a surface that it lies on", False),
    "palette": Hint("Colours in this texture, or 0 for any. Overrides bake.palette"),
    "surface": Hint("Names the footsteps heard on it, such as wood"),
    "flicker": Hint("This fraction of the light wavers like a flame", 0),
    "dynamic": Hint("Not baked: lit as the game runs, with no shadows", False),
    "say": Hint("A line shown when it is used"),
    "sound": Hint("A file in sounds/, in place of the usual one"),
    "model": Hint("A file in models/"),
    "clip": Hint("The model's animation to play"),
    "level": Hint("The level that it leads to", names="level"),
    "spawn": Hint("The spawn at which the player arrives", names="spawn"),
    "use": Hint("Waits for the use key, where it would be walked into", False),
    "reach": Hint("The use key also works, from this far", unit="m"),
    "transition": Hint("What is shown on the way", "fade"),
    "locked": Hint("With no key or code, only a script can unlock it", False),
    "key": Hint("The item that unlocks it"),
    "use_up_key": Hint("Takes one of the key as it opens", False),
    "code": Hint("1 to 8 digits or letters, to be dialled"),
    "refusal": Hint("The caption shown while it is locked"),
    "secret": Hint("The map does not mark it", False),
    "swing": Hint("Turns this far about its origin: 90 unless it slides or rises", 90, "°"),
    "slide": Hint("Moves this far along its own X", 0, "m"),
    "door rise": Hint("Moves this far upwards", 0, "m"),
    "seconds": Hint("How long it takes to open", 1),
    "open": Hint("Starts open", False),
    "close_after": Hint("Closes itself after standing open this long", unit="s"),
    "lift rise": Hint("Travels this far upwards, or down if negative", 3, "m"),
    "to": Hint("The object at its other end, in place of Rise", names="object"),
    "speed": Hint("How fast it travels", 1.5, "m/s"),
    "wait": Hint("How long it stays at each end", 2, "s"),
    "track": Hint("The mesh that it runs along: edges, or a ribbon of quads", names="mesh"),
    "seat": Hint("The height of the rider's feet", 0.3, "m"),
    "radius": Hint("Of its solid body", 0.35, "m"),
    "height": Hint("Of its solid body", 1.8, "m"),
    "prop radius": Hint("Makes it a solid cylinder", unit="m"),
    "prop height": Hint("Of that cylinder, in place of the model's", unit="m"),
    "solid": Hint("Its model's box blocks the way", False),
    "sells": Hint("Items, with commas between them. Makes it a trader"),
    "pays": Hint("The share of an item's price that selling it fetches", 0.5),
    "sound sound": Hint("The file in sounds/ to loop"),
    "range": Hint("It is heard within this distance", 15, "m"),
    "volume": Hint("1 is as recorded", 1),
    "effect": Hint("What comes from its volume"),
    "rate": Hint("Multiplies how many particles there are", 1),
    "size": Hint("Multiplies the size of the particles", 1),
    "item": Hint("An item of items.toml"),
    "count": Hint("How many of it", 1),
    "pickup model": Hint("A file in models/, in place of the item's"),
    "glint": Hint("Twinkles", True),
    "flat": Hint("Lays a flat or tall model on its side", False),
    "place": Hint("What a save made here is called"),
    "actor": Hint("The kind of enemy, from actors.toml"),
    "patrol": Hint("Markers to walk in a loop, with commas between them", names="marker"),
    "drop": Hint("More items that it drops, with commas between them"),
    "dormant": Hint("Lies still until the player comes near", False),
}

# An enemy's other keys override its actor's, and the panel shows only those that are set.
ENEMY_OWN = ("actor", "patrol", "drop", "dormant")


def is_override(group: str, name: str) -> bool:
    return group == "enemy" and name not in ENEMY_OWN


def hint_for(group: str, name: str) -> Hint:
    if is_override(group, name):
        return Hint(f"For this enemy only, in place of '{name}' in actors.toml")
    return HINTS.get(f"{group} {name}", HINTS.get(name, Hint()))
