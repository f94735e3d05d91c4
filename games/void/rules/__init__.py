"""The rules of Alien Artifacts and of The Void."""
