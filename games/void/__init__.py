"""Alien Artifacts, played alone against The Void."""
