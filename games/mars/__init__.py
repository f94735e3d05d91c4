"""Terraforming Mars, solo, with Corporate Era and Venus Next on the Tharsis map."""
