"""Old names of Terraforming Mars."""
