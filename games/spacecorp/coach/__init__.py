"""Computer players: the coach, which plans, and a greedy baseline, which does not."""
