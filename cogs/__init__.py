"""Discord: `wire` talks to it, `screens` turns positions into messages, `commands` answers people."""

import compat  # noqa: F401  (keeps the old names of this package working)
