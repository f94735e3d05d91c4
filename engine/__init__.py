"""What every game shares: the contract, prompts, chance, history, content packs and simulation."""

import compat  # noqa: F401  (keeps the old names of this package working)
