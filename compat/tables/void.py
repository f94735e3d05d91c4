"""Old names of The Void."""
