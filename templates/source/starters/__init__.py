"""The levels of the templates, made from Hollowmere's kit."""
