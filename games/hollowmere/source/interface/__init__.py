"""The title logo and the panel behind menus and dialogue."""
