"""Old names of `bot`."""
