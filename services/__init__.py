"""What a user can do, without Discord: start, answer, undo, watch, the daily challenge and records."""

import compat  # noqa: F401  (keeps the old names of this package working)
