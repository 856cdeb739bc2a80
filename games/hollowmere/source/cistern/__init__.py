"""The drained cistern under the village well, where the Drinker lives."""
