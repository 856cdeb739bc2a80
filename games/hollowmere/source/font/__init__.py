"""The two fonts: a book hand drawn in pixels, and a blackletter drawn in pen strokes."""
