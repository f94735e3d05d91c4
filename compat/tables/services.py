"""Old names of `services` and `db`."""
