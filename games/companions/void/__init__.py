"""The companion to Alien Artifacts: it runs the whole of The Void."""
