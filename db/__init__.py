"""Storage: one SQLite file, its migrations and all SQL."""

import compat  # noqa: F401  (keeps the old names of this package working)
