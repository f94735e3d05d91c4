"""The board of Alien Artifacts: The Void."""
