"""The enemies: sculpted from tubes, painted in three dimensions, and posed on `people`'s rigs."""
