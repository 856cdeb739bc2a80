"""The fogbound garden between the village's gate and the manor's door."""
