"""Everything that the game says to a player."""
