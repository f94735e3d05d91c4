"""The rules. `generation.step` is the way in; `legality`, `payment`, `placement` and `scoring` answer questions."""
