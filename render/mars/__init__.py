"""The Terraforming Mars board."""
