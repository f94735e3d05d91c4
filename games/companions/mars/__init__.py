"""The companion to Terraforming Mars with Venus Next: neutral tiles, the World Government and pace."""
