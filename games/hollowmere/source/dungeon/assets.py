"""The dungeon level and its lever."""

from . import chasm, contents, crypt, lower, mechanisms, mine, upper
from .site import Site


def dungeon() -> None:
    site = Site()
    for part in (mine, upper, chasm, lower, crypt, contents):
        part.build(site)
    site.finish()


ASSETS = {"levels/dungeon.glb": dungeon, "models/lever.glb": mechanisms.lever_model}
