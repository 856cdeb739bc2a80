"""The village at dusk, with its ravine, chapel and mine."""
