"""All that SpaceCorp says to a player."""
