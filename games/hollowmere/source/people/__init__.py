"""The two villagers, and the rigs, clips and writers that the hero and the creatures share."""
