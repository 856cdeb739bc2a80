"""Where everything stands. North is +Y, the ground is level, and the way is 90 m long."""

from village.plan import Plot, curve

PATH = curve(
    [(0, -1), (0, 8), (0, 17), (0.5, 24), (4.8, 27.6), (7.4, 33), (12, 37), (17.6, 39), (20, 44)]
    + [(20, 52), (20, 64), (20, 78)],
    1.5,
)
MERE = (0, 32.5)
MERE_RADIUS = 4.2
SWING = (10.2, 38.8)
BOYS_GRAVE = (11.4, 33)
ARCH = (20, 46)
MANOR = Plot(20, 84.56, 0.8, 0, 0)
DOOR_Y = 80

# Anticlockwise: the avenue, the graveyard, the mourners' walk and the forecourt. Each corner says
# what runs from it to the next.
BOUNDS = (
    (4, 0, "hedge"), (4, 21, "railings"), (14, 24, "railings"), (24, 33, "railings"),
    (24, 46, "hedge"), (24, 71, "railings"), (28, 73, "railings"), (28, DOOR_Y, ""),
    (12, DOOR_Y, "railings"), (12, 73, "railings"), (16, 71, "hedge"), (16, 46, "railings"),
    (4, 44, "railings"), (-8, 39, "railings"), (-8, 26, "railings"), (-4, 21, "hedge"), (-4, 0, ""),
)
# The flags that scripts/mourners.lua sets.
DARK, RISEN = "garden_dark", "mourners_risen"
