"""Old names of SpaceCorp."""
