"""Storage: one SQLite file, its migrations and all SQL."""
