"""Companions for playing with the real boxes. Each has `rules`, `wording` and `game`, and no stand-in content."""
