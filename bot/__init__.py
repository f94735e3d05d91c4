"""Start-up: the command line, settings, the Discord client and the browser demo."""

import compat  # noqa: F401  (keeps the old names of this package working)
