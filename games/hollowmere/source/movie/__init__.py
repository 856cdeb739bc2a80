"""The opening movie."""
