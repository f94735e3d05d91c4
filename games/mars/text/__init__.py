"""All that Mars says to a player. `wording.MarsWording` is the way in."""
