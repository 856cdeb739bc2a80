"""The dungeon: a mine that breaks into the old waterworks under the hill."""
