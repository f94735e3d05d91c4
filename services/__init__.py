"""What a user can do, without Discord: start, answer, undo, watch, the daily challenge and records."""
