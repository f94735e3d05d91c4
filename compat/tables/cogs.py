"""Old names of `cogs`."""
