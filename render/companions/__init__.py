"""A painter for each companion: the little that the bot keeps, drawn large enough to read across a table."""
