"""The rules. `turns.step` is the way in; `legality`, `payment`, `placement` and `scoring` answer questions."""
