"""What every game shares: the contract, prompts, chance, history, content packs and simulation."""
