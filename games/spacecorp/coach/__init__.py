"""Computer players: the coach, which plans, and a greedy yardstick, which does not."""
