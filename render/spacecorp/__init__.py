"""SpaceCorp's three maps."""
