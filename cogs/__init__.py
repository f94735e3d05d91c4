"""Discord: `commands` answers people, `screens` words messages, `delivery` places them and `transport` sends them."""

import compat  # noqa: F401  (keeps the old names of this package working)
