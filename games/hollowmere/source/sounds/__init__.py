"""Every sound and tune, synthesised with NumPy alone."""
