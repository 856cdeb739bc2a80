"""The traveller who is seen in the manor, and the weapons that move with him."""
