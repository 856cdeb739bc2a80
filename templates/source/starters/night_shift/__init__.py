"""The horror template: a filling station, its people, its goods and its sounds."""
