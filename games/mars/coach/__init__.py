"""The computer player behind hints and par. `player.advise` is the way in."""
