"""Old names of `engine` and the drawing kit."""
